/* What a report says of play, and when it counts. tests/replay/test_report_files.py has the
 * formats. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "export/report.h"
#include "schoolroom.h"
#include "unit.h"

static struct message message;

static bool export_both(struct store *store, int64_t class_id, const char *first,
                        const char *second)
{
    struct report_table *table = report_read(store, class_id, LANGUAGE_ENGLISH, &message);
    bool is_written = table && report_write(table, (const char *[]){first, second}, 2, &message);
    if (is_written)
        assert_true(report_note_export(table, store, 1800000000));
    free(table);
    return is_written;
}

/* Checks the CSV's row for this name, from the tallies up to the device's name. */
static void assert_row(const char *path, const char *name, const char *expected)
{
    char text[4096] = "";
    FILE *file = fopen(path, "re");
    if (file) {
        assert_true(fread(text, 1, sizeof text - 1, file) > 0);
        fclose(file);
    }
    const char *row = strstr(text, phrase_of("\"%s\",", name).text);
    for (int commas = 0; row && *row && commas < 4; row++)
        commas += *row == ',';
    const char *end = row ? strstr(row, ",\"make24-") : NULL;
    assert_string_equal(end ? phrase_of("%.*s", (int)(end - row), row).text : "", expected);
}

TEST(a_report_counts_from_the_last_and_says_who_needs_help)
{
    struct store *store = open_state();
    int64_t class = add_class(store, "3A", 0);
    int64_t ann = add_pupil(store, class, "1", "Ann");
    int64_t bo = add_pupil(store, class, "2", "Bo");
    int64_t cy = add_pupil(store, class, "3", "Cy");
    add_pupil(store, class, "4", "Di");
    for (int i = 0; i < 5; i++) {
        play_hand(store, ann, "1 2 3 4", i < 3 ? OUTCOME_ALONE : OUTCOME_HELPED);
        play_hand(store, bo, "1 1 5 5", OUTCOME_MISSED); /* 5 × 5 − 1 × 1 */
    }
    play_hand(store, ann, "1 2 3 4", OUTCOME_MISSED);
    play_hand(store, cy, "1 2 3 4", OUTCOME_PASSED);
    assert_true(export_both(store, class, "1.csv", "1.xlsx"));
    assert_row("1.csv", "Ann", "6,3,2,1,6,3,2,1,\"Playing\",0,0,,0");
    assert_row("1.csv", "Di", "0,0,0,0,0,0,0,0,\"Not played\",0,0,,0");
    assert_int_equal(stats_of(store, class)->exports, 1);
    assert_int_equal(stats_of(store, class)->export_date, 1800000000);

    play_hand(store, ann, "1 2 3 4", OUTCOME_ALONE);
    assert_true(export_both(store, EVERY_CLASS, "2.xlsx", "2.csv"));
    assert_row("2.csv", "Ann", "1,1,0,0,7,4,2,1,\"Playing\",0,0,,0");
    assert_row("2.csv", "Bo", "0,0,0,0,5,0,0,5,\"Stuck: Large products\",0,0,,0");
    assert_row("2.csv", "Cy", "0,0,0,0,1,0,0,0,\"Not played since last export\",0,1,,0");
    store_close(store);
}

TEST(an_export_is_all_of_its_files_or_none)
{
    struct store *store = open_state();
    int64_t class = add_class(store, "3A", 1);
    int64_t other = add_class(store, "3B", 1);
    assert_true(export_both(store, other, "old.csv", "old.xlsx"));
    assert_false(export_both(store, class, "new.csv", "old.xlsx"));
    assert_int_equal(message.words, STRING_FILE_EXISTS);
    assert_false(export_both(store, other + 100, "new.csv", "new.xlsx"));
    assert_int_equal(message.words, STRING_RECORDS_GONE);
    assert_true(exists("old.xlsx") && !exists("new.csv"));
    assert_int_equal(stats_of(store, class)->exports, 0);
    store_close(store);
}

TEST(one_that_did_not_arrive_starts_no_new_count)
{
    struct store *store = open_state();
    int64_t class = add_class(store, "3A", 0);
    play_hand(store, add_pupil(store, class, "1", "Ann"), "1 2 3 4", OUTCOME_ALONE);
    struct report_table *lost = report_read(store, class, LANGUAGE_ENGLISH, &message);
    assert_true(report_write(lost, (const char *[]){"lost.csv"}, 1, &message));
    free(lost);
    assert_true(export_both(store, class, "1.csv", "1.xlsx"));
    assert_row("1.csv", "Ann", "1,1,0,0,1,1,0,0,\"Playing\",0,0,,0");
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_report_counts_from_the_last_and_says_who_needs_help,
                                        schoolroom_enter, schoolroom_leave),
        cmocka_unit_test_setup_teardown(one_that_did_not_arrive_starts_no_new_count,
                                        schoolroom_enter, schoolroom_leave),
        cmocka_unit_test_setup_teardown(an_export_is_all_of_its_files_or_none, schoolroom_enter,
                                        schoolroom_leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
