/* Classes, hands and stats, on a disk that has no faults. */
#include <string.h>

#include "game/levels.h"
#include "records/db/facts.h"
#include "schoolroom.h"
#include "unit.h"

static struct message message;

TEST(a_pupil_keeps_all_their_progress_across_a_restart)
{
    struct store *store = open_state();
    int64_t class = add_class(store, "三(2)班'); DROP TABLE hands; --", 2);
    int64_t pupil = add_pupil(store, class, "007", "测试甲");
    struct played played = played_hand(pupil, "3 3 8 8", OUTCOME_MISSED);
    struct progress progress = {120,
                                {39, 2},
                                3,
                                0,
                                7,
                                true,
                                .animal = 9,
                                .journey = {{3, [11] = 1}, {[4] = PACKED_PLACE_MAX}, 4},
                                .comeback_count = 2,
                                .comebacks = {{played.hand, 5, 60}, {.target = 24}}};
    progress.comebacks[1].hand = played_hand(pupil, "13 12 1", OUTCOME_MISSED).hand;
    played.date = INT64_C(5000000000);
    assert_true(records_add_hand(store, &played, &progress, &message));
    play_hands(store, NOBODY, 2);

    store = reopened(store);
    assert_true(is_saving(store));
    assert_string_equal(pupils_of(store, class).text, "1, 2, 007 测试甲");
    const struct class_stats *stats = stats_of(store, class);
    const struct progress *kept = &stats->pupils[2].pupil.progress;
    assert_string_equal(stats->name, "三(2)班'); DROP TABLE hands; --");
    assert_memory_equal(kept, &progress, offsetof(struct progress, comeback_count));
    assert_int_equal(kept->comeback_count, 2);
    assert_memory_equal(kept->comebacks, progress.comebacks, sizeof progress.comebacks);
    assert_true(stats->pupils[2].last_date == played.date);
    assert_int_equal(stats->pupils[0].pupil.progress.ladder.stride, ladder_start().stride);
    assert_int_equal(hands_of(store, NOBODY), 2);
    store_close(store);
}

TEST(limits_and_clashes_are_refused_by_name)
{
    struct store *store = store_open(NULL);
    assert_int_equal(store_health(store).saving, SAVING_NOWHERE);
    int64_t id;
    int64_t full = add_class(store, "Full", CLASS_SIZE_MAX);
    int64_t small = add_class(store, "Small", 7);
    char endless[NAME_LIMIT + 2] = {0};
    memset(endless, 'a', NAME_LIMIT + 1);
    assert_refused(classes_add(store, " Full ", 1, &id, &message), message, RECORDS_CLASS_TAKEN);
    assert_refused(classes_rename(store, small, "Full", &message), message, RECORDS_CLASS_TAKEN);
    assert_true(classes_rename(store, small, "Small", &message));
    assert_refused(classes_add(store, "  ", 1, &id, &message), message, RECORDS_CLASS_UNNAMED);
    assert_refused(classes_add(store, endless, 1, &id, &message), message, RECORDS_NAME_TOO_LONG);
    assert_refused(classes_add(store, "Big", 101, &id, &message), message, RECORDS_PUPIL_LIMIT);

    struct person seven = {"007", "Ann"};
    struct person nobody = {" ", ""};
    assert_refused(classes_add_pupil(store, full, &seven, &id, &message), message,
                   RECORDS_PUPIL_LIMIT);
    assert_refused(classes_add_pupil(store, small, &seven, &id, &message), message,
                   RECORDS_NUMBER_TAKEN);
    assert_refused(classes_add_pupil(store, small, &nobody, &id, &message), message,
                   RECORDS_PUPIL_UNNAMED);
    assert_refused(classes_add_pupil(store, 999, &seven, &id, &message), message, RECORDS_GONE);
    assert_refused(classes_rename_pupil(store, small + 1, &seven, &message), message,
                   RECORDS_NUMBER_TAKEN);
    assert_true(classes_rename_pupil(store, small + 7, &seven, &message));
    assert_refused(import_class(store, "Full", &(struct person){"", "Bo"}, 1, &message), message,
                   RECORDS_PUPIL_LIMIT);
    assert_string_equal(message_text(&message, LANGUAGE_ENGLISH).text,
                        "A class holds at most 100 pupils, and this would make 101.");
    static const struct class_import grade[] = {{{"New"}, 1, {{"1", "Cy"}}},
                                                {{"Full"}, 1, {{"", "Bo"}}}};
    assert_refused(classes_import(store, grade, LENGTH(grade), &message), message,
                   LIST_CLASS_TOO_BIG);
    for (int i = 2; i < CLASS_MAX; i++) /* There is room for these only if "New" was not made. */
        add_class(store, phrase_of_int(i).text, 0);
    assert_refused(classes_add(store, "More", 0, &id, &message), message, RECORDS_CLASS_LIMIT);
    assert_refused(import_class(store, "More", &seven, 1, &message), message, RECORDS_CLASS_LIMIT);
    store_close(store);
}

TEST(importing_again_keeps_progress)
{
    struct store *store = store_open(NULL);
    int64_t class = add_class(store, "3B", 3);
    play_hands(store, class + 2, 4);
    const struct person first[] = {{"1", "Ann"}, {"2", "Bo"}, {"3", "Cy"}};
    assert_true(import_class(store, "3B", first, 3, &message));
    assert_string_equal(pupils_of(store, class).text, "1 Ann, 2 Bo, 3 Cy");
    const struct person second[] = {{"1", "Abe"}, {"1", "Cy"}, {"3", "Bo"}};
    assert_true(import_class(store, "3B", second, 3, &message));
    assert_string_equal(pupils_of(store, class).text, "1 Abe, 1 Cy, 3 Bo,  Ann");
    assert_int_equal(stats_of(store, class)->pupils[2].ever.hands, 4);
    assert_true(classes_rename_pupil(store, class + 3, &(struct person){"1", "Cyd"}, &message));
    assert_true(import_class(store, "3B", &(struct person){"3", ""}, 1, &message));
    assert_string_equal(pupils_of(store, class).text, "3 Bo, 1 Abe, 1 Cyd,  Ann");
    store_close(store);
}

TEST(a_deleted_pupil_plays_as_a_guest_and_their_id_is_retired)
{
    struct store *store = store_open(NULL);
    int64_t class = add_class(store, "3B", 1);
    assert_true(classes_delete(store, class + 1, &message));
    assert_true(add_pupil(store, class, "1", "") > class + 1);
    play_hands(store, class + 1, 1);
    assert_int_equal(hands_of(store, NOBODY), 1);
    assert_refused(records_set_progress(store, class + 1, &(struct progress){0}, &message), message,
                   RECORDS_GONE);
    assert_refused(classes_delete(store, NOBODY, &message), message, RECORDS_GONE);
    assert_refused(classes_delete(store, EVERY_CLASS, &message), message, RECORDS_GONE);
    store_close(store);
}

TEST(hands_played_during_an_export_count_towards_the_next)
{
    struct store *store = store_open(NULL);
    int64_t class = add_class(store, "3B", 1);
    for (int outcome = OUTCOME_ALONE; outcome <= OUTCOME_PASSED; outcome++)
        play_hand(store, class + 1, "1 2 3 4", (enum outcome)outcome);
    const struct class_stats *stats = stats_of(store, class);
    play_hand(store, class + 1, "1 2 3 4", OUTCOME_HELPED);
    assert_true(stats_note_export(store, stats, 1234, &message));
    stats = stats_of(store, class);
    assert_true(stats->exports == 1 && stats->export_date == 1234);
    assert_memory_equal(&stats->pupils[0].ever, (&(struct tally){5, 1, 2, 1}),
                        sizeof(struct tally));
    assert_memory_equal(&stats->pupils[0].since_export, (&(struct tally){1, 0, 1, 0}),
                        sizeof(struct tally));
    store_close(store);
}

static unsigned skills_of(const char *ranks)
{
    struct played played = played_hand(NOBODY, ranks, OUTCOME_ALONE);
    return skills_of_hand(&played.hand, &played.rules);
}

TEST(a_hand_calls_for_the_skills_of_its_easiest_play)
{
    assert_int_equal(skills_of("1 1 1 1"), 0);
    assert_int_equal(skills_of("6 6 6 6"), 0);
    assert_int_equal(skills_of("1 1 5 5") & 1 << SKILL_DIVISION, 0);
    assert_int_equal(skills_of("3 3 8 8"), 1 << SKILL_DIVISION | 1 << SKILL_FRACTION);
    assert_int_equal(skills_of("4 4 10 10"), 1 << SKILL_DIVISION | 1 << SKILL_LARGE_PRODUCT);
    assert_int_equal(skills_of("5 5 5 5"), 1 << SKILL_TWO_PARTS | 1 << SKILL_LARGE_PRODUCT);
}

/* Each letter is a hand: solved is '.', or 'f' with fractions; missed is 'X' or 'F'; passed is
 * '-'. */
static struct pupil_stats after(const char *hands)
{
    struct store *store = store_open(NULL);
    int64_t class = add_class(store, "3B", 1);
    for (; *hands; hands++)
        play_hand(store, class + 1, strchr("fF", *hands) ? "3 3 8 8" : "6 6 6 6",
                  strchr("XF", *hands) ? OUTCOME_MISSED
                  : *hands == '-'      ? OUTCOME_PASSED
                                       : OUTCOME_ALONE);
    struct pupil_stats stats = stats_of(store, class)->pupils[0];
    store_close(store);
    return stats;
}

TEST(stuck_means_half_of_the_latest_hands_missed)
{
    assert_false(after("XXXX").is_stuck);
    assert_false(after("X....X....X....X....X....").is_stuck);
    assert_false(after("XXXXXXXXXXXX.......").is_stuck);
    assert_true(after("............XXXXXX").is_stuck);
    assert_true(after("XXXXX------------").is_stuck);
    assert_int_equal(after("F.F.F.F.X.").stuck_on, SKILL_FRACTION);
    assert_int_equal(after("FXXXXX").stuck_on, NO_SKILL);
    assert_int_equal(after("FfFfFfXX").stuck_on, NO_SKILL);
    assert_int_equal(after("FFF.........").stuck_on, NO_SKILL);
}

TEST(history_runs_from_the_first_hand_to_the_latest)
{
    struct store *store = store_open(NULL);
    int64_t pupil = add_class(store, "3B", 1) + 1;
    struct history history;
    for (int i = 0; i < 95; i++) {
        struct played played =
            played_hand(pupil, "4 4 10 10", i % 10 ? OUTCOME_ALONE : OUTCOME_HELPED);
        struct progress progress = {.fixed_level = 1 + i % LEVEL_COUNT};
        played.date = i;
        assert_true(records_add_hand(store, &played, &progress, &message));
        assert_true(stats_of_pupil(store, pupil, &history, &message));
        assert_int_equal(history.point_count, min_int(i + 1, PLOT_POINTS));
        assert_int_equal(history.levels[history.point_count - 1], progress.fixed_level);
    }
    for (int i = 0; i < PLOT_POINTS; i++)
        assert_int_equal(history.levels[i], 1 + 2 * i % LEVEL_COUNT);
    assert_int_equal(history.miss_count, RECENT_MISSES);
    assert_true(history.misses[0].date == 90 && history.misses[5].date == 40);
    assert_true(history.misses[0].rules.fractions && history.misses[0].hand.cards[3].rank == 10);
    assert_int_equal(history.misses[0].skills, skills_of("4 4 10 10"));
    store_close(store);
}

TEST(wild_stored_values_are_read_within_the_limits)
{
    struct store *store = open_state();
    int64_t class = add_class(store, "3B", 1);
    play_hand(store, class + 1, "1 2 3 4", OUTCOME_MISSED);
    play_hand(store, class + 1, "1 2 3 4", OUTCOME_MISSED);
    store_close(store);
    struct db db;
    db_open(&db, STATE "/records.db", DB_LIVE);
    db_script(&db,
              "UPDATE pupils SET number = hex(zeroblob(99)), name = x'ff0a41' WHERE id;"
              "REPLACE INTO fields SELECT id, column1, 0, column2, 0 FROM pupils, (VALUES"
              " ('score', -5), ('rung', 1e30), ('stride', 'x'), ('fixed_level', 99),"
              " ('comebacks', x'0f010101000101010109' || zeroblob(999)), ('exported_hands', 9))"
              " WHERE id;"
              "UPDATE hands SET level_after = 77, operations = 0, skills = -1, date = 1 << 62;"
              "UPDATE hands SET cards = x'01' WHERE counter = 2");
    for (int i = 0; i < TABLE_COUNT; i++) {
        char *reseal = sqlite3_mprintf("UPDATE %s SET seal = seal(%s)", schema_tables[i].name,
                                       schema_tables[i].columns);
        db_script(&db, reseal);
        sqlite3_free(reseal);
    }
    assert_int_equal(db_close(&db), FAULT_NONE);
    store = open_state();
    const struct pupil_stats *stats = &stats_of(store, class)->pupils[0];
    const struct progress *progress = &stats->pupil.progress;
    assert_string_equal(stats->pupil.person.name, "??A");
    assert_int_equal(strlen(stats->pupil.person.number), NUMBER_LIMIT);
    assert_true(progress->score == 0 && progress->fixed_level == LEVEL_COUNT);
    assert_true(ladder_level(progress->ladder) == LEVEL_COUNT && progress->ladder.stride == 1);
    assert_int_equal(progress->comeback_count, 1);
    assert_int_not_equal(progress->comebacks[0].hand.cards[0].suit,
                         progress->comebacks[0].hand.cards[1].suit);
    assert_true(stats->ever.missed == 2 && stats->since_export.hands == 0);
    assert_true(stats->last_date == NO_DATE);
    struct history history;
    assert_true(stats_of_pupil(store, class + 1, &history, &message));
    assert_true(history.levels[0] == LEVEL_COUNT && history.miss_count == 1);
    assert_true(history.misses[0].rules.operations == 2 && history.misses[0].skills == 0);
    play_hands(store, class + 1, 1);
    store_close(store);
}

/* The bytes are written out here, so that a larger HAND_MAX cannot change the format unnoticed. */
TEST(a_stored_hand_is_four_bytes_and_a_comeback_five)
{
    struct store *store = open_state();
    int64_t pupil = add_class(store, "3B", 1) + 1;
    struct hand four = {.count = 4, .cards = {{1, 0}, {13, 1}, {8, 2}, {3, 3}}};
    struct hand three = {.count = 3, .cards = {{12, 3}, {2, 0}, {1, 1}}};
    struct progress progress = {.comeback_count = 2,
                                .comebacks = {{four, 5, 24}, {three, 255, 24}}};
    struct played played = played_hand(pupil, "1 13 8 3", OUTCOME_MISSED);
    played.hand = four;
    assert_true(records_add_hand(store, &played, &progress, &message));
    played = played_hand(pupil, "12 2 1", OUTCOME_MISSED);
    played.hand = three;
    assert_true(records_add_hand(store, &played, &progress, &message));
    assert_true(write_backup(store, "copy.make24", &message));
    store_close(store);

    const char *const files[] = {STATE "/records.db", "copy.make24"};
    for (int i = 0; i < LENGTH(files); i++) {
        struct db db;
        assert_true(db_open(&db, files[i], DB_FILE));
        sqlite3_stmt *row = db_query(&db,
                                     "SELECT hex(cards), hex(value) FROM hands, fields"
                                     " WHERE field = 'comebacks' ORDER BY hands.counter",
                                     NULL);
        assert_true(db_next_row(&db, row));
        assert_string_equal(sqlite3_column_text(row, 0), "011D2833");
        assert_true(db_next_row(&db, row));
        assert_string_equal(sqlite3_column_text(row, 0), "3C021100");
        assert_string_equal(sqlite3_column_text(row, 1), "011D2833053C021100FF");
        db_close(&db);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_in_room(a_pupil_keeps_all_their_progress_across_a_restart),
        cmocka_unit_test(limits_and_clashes_are_refused_by_name),
        cmocka_unit_test(importing_again_keeps_progress),
        cmocka_unit_test(a_deleted_pupil_plays_as_a_guest_and_their_id_is_retired),
        cmocka_unit_test(hands_played_during_an_export_count_towards_the_next),
        cmocka_unit_test(a_hand_calls_for_the_skills_of_its_easiest_play),
        cmocka_unit_test(stuck_means_half_of_the_latest_hands_missed),
        cmocka_unit_test(history_runs_from_the_first_hand_to_the_latest),
        cmocka_unit_test_in_room(wild_stored_values_are_read_within_the_limits),
        cmocka_unit_test_in_room(a_stored_hand_is_four_bytes_and_a_comeback_five),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
