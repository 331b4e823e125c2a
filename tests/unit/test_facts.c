/* Adding the facts of one device to another's, and what memory may not overwrite. */
#include <unistd.h>

#include "records/db/facts.h"
#include "schoolroom.h"
#include "unit.h"

static struct message message;

static void win(struct store *store, int64_t pupil, enum mode mode, int64_t part)
{
    struct played played = played_hand(pupil, "1 2 3 4", OUTCOME_ALONE);
    struct progress progress = progress_start();
    played.mode = mode;
    played.part = part;
    played.attempt.points = 10;
    assert_true(records_add_hand(store, &played, &progress, &message));
}

static struct store *restored_from(const char *path)
{
    remove_folder(STATE);
    struct store *store = open_state();
    assert_true(restore_backup(store, path, &message));
    return store;
}

static void back_up_and_close(struct store *store, const char *path)
{
    assert_true(write_backup(store, path, &message));
    store_close(store);
}

/* Each letter names a file. Returns a checksum of every row, after writing them to "sum". */
static int64_t sum_of(const char *letters)
{
    struct db sum, file;
    unlink("sum");
    write_over("sum", 0, "");
    db_open(&sum, "sum", DB_DRAFT);
    schema_create(&sum, 1);
    for (; *letters; letters++) {
        db_open(&file, phrase_of("%c", *letters).text, DB_FILE);
        assert_true(facts_add(&sum, &file, false));
        db_close(&file);
    }
    int64_t checksum = 0;
    for (int i = TABLE_GONE; i < TABLE_COUNT; i++)
        checksum += db_number(
            &sum, phrase_of("SELECT sum(seal) FROM %s", schema_tables[i].name).text, NULL);
    assert_int_equal(db_close(&sum), FAULT_NONE);
    return checksum;
}

TEST(two_devices_from_one_backup_add_up_in_any_order)
{
    struct store *store = open_state();
    int64_t class = add_class(store, "3B", 3);
    win(store, class + 1, MODE_PRACTICE, 0);
    back_up_and_close(store, "o");

    store = restored_from("o");
    win(store, class + 1, MODE_PRACTICE, 0);
    for (int i = 0; i < 5; i++)
        win(store, class + 1, MODE_SPRINT, 1 + i / 2 % 2);
    /* The sprint of two hands was finished, and the one of three was left. */
    struct progress progress = progress_start();
    progress.sprint_best = 2;
    assert_true(records_set_progress(store, class + 1, &progress, &message));
    assert_true(classes_rename_pupil(store, class + 2, &(struct person){"2", "Bo"}, &message));
    assert_true(classes_delete(store, class + 3, &message));
    add_pupil(store, class, "4", "Di");
    back_up_and_close(store, "a");

    store = restored_from("o");
    win(store, class + 1, MODE_PRACTICE, 0); /* the same cards, with the same counter */
    win(store, class + 1, MODE_SPRINT, 1);
    win(store, class + 3, MODE_PRACTICE, 0);
    assert_true(classes_rename_pupil(store, class + 3, &(struct person){"3", "Cy Gone"}, &message));
    add_pupil(store, class, "5", "Ed");
    back_up_and_close(store, "b");

    int64_t checksum = sum_of("ab");
    assert_true(checksum != sum_of("a") && checksum != sum_of("b"));
    const char *orders[] = {"ba", "oab", "bao", "abab", "bboa"};
    for (int i = 0; i < LENGTH(orders); i++)
        assert_true(sum_of(orders[i]) == checksum);
    store = restored_from("sum");
    const struct class_stats *stats = stats_of(store, class);
    assert_true(stats->count == 4 && stats->pupils[0].ever.hands == 9);
    assert_int_equal(stats->pupils[0].pupil.progress.score, 30);
    assert_int_equal(stats->pupils[0].pupil.progress.sprint_best, 2);
    assert_string_equal(stats->pupils[1].pupil.person.name, "Bo");
    assert_true(hands_of(store, class + 3) == -1 && hands_of(store, NOBODY) == 0);
    store_close(store);
}

TEST(two_devices_of_format_1_share_no_id)
{
    const char *files[] = {FIXTURES "/backup-1.make24", "other", FIXTURES "/backup-1.make24"};
    copy_file(files[0], files[1]);
    run_sql(files[1], "UPDATE pupils SET name = 'Zed Test' WHERE name = 'Ann Test'");
    int64_t ids[LENGTH(files)];
    for (int i = 0; i < LENGTH(ids); i++) {
        struct store *store = restored_from(files[i]);
        ids[i] = class_at(store, 0);
        store_close(store);
    }
    assert_true(ids[0] != ids[1]);
    /* One file always gives the same ids, so that merging it again finds the same pupils. */
    assert_true(ids[0] == ids[2]);
}

TEST(a_hand_keeps_its_target_time_wrong_ends_and_part)
{
    struct store *store = open_state();
    struct played played = played_hand(NOBODY, "1 2 3 4", OUTCOME_HELPED);
    played.rules.target = 10;
    played.attempt = (struct attempt){OUTCOME_HELPED, 5, 2, 61000};
    played.part = INT64_C(1) << 40;
    played.step = 7;
    assert_true(records_add_hand(store, &played, NULL, &message));
    back_up_and_close(store, "a");
    struct db db;
    db_open(&db, "a", DB_FILE);
    assert_true(db_number(&db,
                          "SELECT (target, points, wrong_ends, milliseconds, part, step) ="
                          " (10, 5, 2, 61000, 1 << 40, 7) FROM hands",
                          NULL));
    db_close(&db);
}

TEST(memory_never_overwrites_better_facts)
{
    struct store *store = store_open(NULL);
    int64_t class = add_class(store, "3B", 2);
    struct roster older = {0}, newer = {0};
    assert_true(classes_read(store, &older, &message));
    struct progress better = {150, {20, 1}, .played_level = 4, .sprint_best = 7, .taught = true};
    for (int i = 1; i <= 2; i++)
        assert_true(records_set_progress(store, class + i, &better, &message));

    assert_true(classes_read(store, &newer, &message));
    roster_pupil(&older, class + 1)->progress.ladder.rung = 3;
    roster_pupil(&older, class + 1)->has_changed = true;
    roster_carry_progress(&newer, &older);
    const struct progress *carried = &roster_pupil(&newer, class + 1)->progress;
    assert_true(carried->score == 150 && carried->sprint_best == 7 && carried->ladder.rung == 3);
    assert_int_equal(roster_pupil(&newer, class + 2)->progress.ladder.rung, 20);

    play_hands(store, class + 1, 1); /* with a score of 0 */
    const struct progress *kept = &stats_of(store, class)->pupils[0].pupil.progress;
    assert_true(kept->score == 150 && kept->sprint_best == 7 && kept->taught);
    assert_int_equal(kept->played_level, 4);
    roster_finish(&older);
    roster_finish(&newer);
    store_close(store);
}

TEST(a_backup_that_hangs_holds_nothing_up)
{
    struct store *store = open_state();
    int64_t class = add_class(store, "3B", 1);
    int64_t leaver = add_pupil(store, class, "2", "Bo Leaver");
    play_hands(store, class + 1, 2);
    struct backup_source *source = backup_begin(store, &message);
    struct fetched_backup *fetched = backup_fetch(FIXTURES "/backup-1.make24", STATE, &message);
    assert_true(source && fetched);

    alarm(4); /* SQLite would wait five seconds for a lock */
    play_hands(store, class + 1, 3);
    assert_true(classes_delete(store, leaver, &message));
    finish_auto_backup(store);
    assert_true(backup_restore(store, fetched, &message));
    play_hands(store, NOBODY, 1);
    alarm(0);

    struct backup_contents contents = {0};
    assert_true(backup_write(source, "a", &message) && backup_inspect("a", &contents, &message));
    assert_true(contents.pupils == 2 && contents.hands == 2);
    backup_end(source);
    backup_discard(fetched);
    store = reopened(store);
    assert_true(hands_of(store, NOBODY) == 3 + 1 && !folder_holds(STATE, "Bo Leaver"));
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_in_room(two_devices_from_one_backup_add_up_in_any_order),
        cmocka_unit_test_in_room(two_devices_of_format_1_share_no_id),
        cmocka_unit_test_in_room(a_hand_keeps_its_target_time_wrong_ends_and_part),
        cmocka_unit_test(memory_never_overwrites_better_facts),
        cmocka_unit_test_in_room(a_backup_that_hangs_holds_nothing_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
