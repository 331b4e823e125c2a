/* The store on a disk that fills, fails and loses data, in a process that may die at any moment.
 * The C library's calls are replaced here, for SQLite as well. */
#include <dlfcn.h>
#include <errno.h>
#include <sqlite3.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/state_folder.h"
#include "schoolroom.h"
#include "unit.h"

#define RECORDS STATE "/records.db"
#define LATEST STATE "/backup-1.db"
#define OLDER STATE "/backup-2.db"

enum { DIED = 9, FEW_BLOCKS = 100 };

static int64_t class_id, ann, bo;
static struct message message;
static struct {
    int write_errno, read_errno;
    bool is_nearly_full;
    int steps_to_live; /* 0 means for ever */
    int syncs, writes;
} disk;

#define REAL(name) (__extension__(__typeof__(&(name))) dlsym(RTLD_NEXT, #name))

static void step(void)
{
    if (disk.steps_to_live > 0 && --disk.steps_to_live == 0)
        _exit(DIED);
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
int fsync(int file)
{
    (void)file;
    disk.syncs++;
    step();
    return 0;
}

int fdatasync(int file)
{
    return fsync(file);
}

ssize_t pwrite64(int file, const void *bytes, size_t size, off64_t offset)
{
    if (++disk.writes % 7 == 0)
        step();
    if (!disk.write_errno)
        return REAL(pwrite64)(file, bytes, size, offset);
    errno = disk.write_errno;
    return -1;
}

ssize_t pread64(int file, void *bytes, size_t size, off64_t offset)
{
    if (!disk.read_errno)
        return REAL(pread64)(file, bytes, size, offset);
    errno = disk.read_errno;
    return -1;
}

int fstatvfs64(int file, struct statvfs64 *status)
{
    int result = REAL(fstatvfs64)(file, status);
    if (disk.is_nearly_full)
        status->f_bavail = FEW_BLOCKS;
    return result;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

/* Ann has 1 hand in the older backup, 2 in the latest, and 3 in the records. */
static void make_generations(void)
{
    struct store *store = open_state();
    class_id = add_class(store, "Class of Tests", 0);
    ann = add_pupil(store, class_id, "1", "Ann Formerly");
    bo = add_pupil(store, class_id, "2", "Bo Stays");
    for (int i = 0; i < 3; i++) {
        finish_auto_backup(store);
        play_hands(store, ann, 1);
        store = reopened(store);
    }
    store_close(store);
}

static void assert_repaired(struct store *store, enum repair repair, int hands)
{
    assert_int_equal(hands_of(store, ann), hands);
    assert_int_equal(store_health(store).repair, repair);
    assert_true(is_saving(store));
    store_close(store);
    assert_int_equal(store_examine(STATE, &(enum repair){0}), RECORDS_WHOLE);
}

TEST(each_hand_is_synced_before_its_call_returns)
{
    struct store *store = open_state();
    for (int i = 0; i < 3; i++) {
        disk.syncs = 0;
        play_hands(store, NOBODY, 1);
        assert_true(disk.syncs > 0);
    }
    assert_int_equal(disk.syncs, 1);
    store_close(store);
}

TEST(failed_writes_are_told_and_saving_resumes_by_itself)
{
    static const int failures[][2] = {{ENOSPC, SAVING_FULL},
                                      {EDQUOT, SAVING_FULL},
                                      {EROFS, SAVING_READ_ONLY},
                                      {EIO, SAVING_FAILS}};
    make_generations();
    struct store *store = open_state();
    for (int i = 0; i < 2 * LENGTH(failures); i++) {
        if (i % 2)
            store_close(store);
        disk.write_errno = failures[i / 2][0];
        if (i % 2)
            store = open_state();
        assert_false(try_hand(store, ann, &message));
        assert_int_equal(hands_of(store, ann), 3 + i);
        finish_auto_backup(store);
        assert_false(is_saving(store));
        assert_int_equal(store_health(store).saving, failures[i / 2][1]);
        disk.write_errno = 0;
        play_hands(store, ann, 1);
        assert_true(is_saving(store));
    }
    assert_repaired(store, REPAIR_NONE, 11);
}

TEST(a_failed_read_is_not_taken_for_damage)
{
    make_generations();
    struct store *store = open_state();
    disk.read_errno = EIO;
    assert_refused(try_hand(store, ann, &message), message, SAVING_FAILS);
    assert_refused(classes_read(store, &(struct roster){0}, &message), message, RECORDS_NOT_READ);
    finish_auto_backup(store);
    store = reopened(store);
    assert_int_equal(store_health(store).saving, SAVING_FAILS);
    unsigned generation = store_health(store).generation;
    disk.read_errno = 0;
    finish_auto_backup(store);
    assert_int_not_equal(store_health(store).generation, generation);
    assert_repaired(store, REPAIR_NONE, 3);
}

TEST(damage_at_opening_brings_back_the_latest_good_backup)
{
    make_generations();
    write_over(RECORDS, 0, "first ruin");
    assert_repaired(open_state(), REPAIR_FROM_BACKUP, 2);
    assert_int_equal(truncate(RECORDS, 0), 0);
    assert_repaired(open_state(), REPAIR_FROM_BACKUP, 2);
    unlink(RECORDS);
    assert_repaired(open_state(), REPAIR_FROM_BACKUP, 2);
    write_over(RECORDS, 44, "\x7f\x7f\x7f\x7f"); /* the format of the schema */
    assert_repaired(open_state(), REPAIR_FROM_BACKUP, 2);
    spoil_table(LATEST, "hands");
    write_over(RECORDS, 100, "second ruin");
    assert_repaired(open_state(), REPAIR_FROM_BACKUP, 1);
    write_over(OLDER, 0, "third ruin");
    run_sql(RECORDS, "DROP TABLE hands");
    assert_repaired(open_state(), REPAIR_STARTED_EMPTY, -1);
    assert_true(folder_holds(STATE, "first ruin") && folder_holds(STATE, "second ruin"));
    assert_true(folder_holds(STATE, "third ruin") && folder_holds(STATE, "not a page"));
}

TEST(the_hand_that_finds_damage_is_written_again)
{
    make_generations();
    struct store *store = open_state();
    add_pupil(store, class_id, "3", "Cy Lately");
    store_close(store);
    spoil_table(RECORDS, "hands");
    store = open_state();
    unsigned generation = store_health(store).generation;
    assert_int_equal(store_health(store).repair, REPAIR_NONE);
    play_hands(store, ann, 1);
    assert_int_not_equal(store_health(store).generation, generation);
    assert_string_equal(pupils_of(store, class_id).text, "1 Ann Formerly, 2 Bo Stays, 3 Cy Lately");
    assert_repaired(store, REPAIR_FROM_BACKUP, 3);

    store = open_state();
    assert_int_equal(store_health(store).repair, REPAIR_FROM_BACKUP);
    store_acknowledge_repair(store);
    assert_repaired(reopened(store), REPAIR_NONE, 3);
}

TEST(damage_that_no_query_meets_never_reaches_a_backup)
{
    make_generations();
    spoil_table(RECORDS, "files");
    struct store *store = open_state();
    finish_auto_backup(store);
    assert_repaired(store, REPAIR_FROM_BACKUP, 3);

    spoil_table(RECORDS, "files");
    store = open_state();
    store_acknowledge_repair(store);
    assert_true(write_backup(store, "good.make24", &message));
    assert_int_equal(store_health(store).repair, REPAIR_FROM_BACKUP);
    assert_true(restore_backup(store, "good.make24", &message));
    assert_repaired(store, REPAIR_NONE, 3);
}

TEST(with_no_room_to_repair_all_that_is_sound_is_read_meanwhile)
{
    make_generations();
    spoil_table(RECORDS, "tallies");
    disk.write_errno = ENOSPC;
    struct store *store = open_state();
    assert_int_equal(hands_of(store, ann), 3);
    assert_int_equal(store_health(store).saving, SAVING_FULL);
    disk.write_errno = 0;
    play_hands(store, ann, 1);
    assert_repaired(store, REPAIR_FROM_BACKUP, 4);
}

TEST(backups_are_made_only_when_due)
{
    struct store *store = open_state();
    assert_int_equal(finish_auto_backup(store), 0);
    ann = add_class(store, "3B", 1) + 1;
    assert_true(finish_auto_backup(store) > 0 && exists(LATEST) && !exists(OLDER));
    play_hands(store, ann, 19);
    assert_int_equal(finish_auto_backup(store), 0);
    play_hands(store, ann, 1);
    assert_true(finish_auto_backup(store) > 0 && exists(OLDER));
    play_hands(store, ann, 1);
    store = reopened(store);
    assert_true(finish_auto_backup(store) > 0); /* for that last hand */

    store = reopened(store);
    disk.writes = disk.syncs = 0;
    assert_int_equal(finish_auto_backup(store) + disk.writes + disk.syncs, 0);
    play_hands(store, ann, 1);
    store = reopened(store);
    disk.is_nearly_full = true;
    assert_int_equal(finish_auto_backup(store), 0);
    disk.is_nearly_full = false;
    assert_true(finish_auto_backup(store) > 0);
    unlink(RECORDS);
    assert_repaired(store, REPAIR_FROM_BACKUP, 22);
}

/* There are enough names, changed often enough, for SQLite to move them between pages. */
static int64_t add_crowd(struct store *store, const char *name)
{
    int64_t id = 0;
    struct person people[CLASS_SIZE_MAX];
    assert_true(classes_add(store, name, CLASS_SIZE_MAX, &id, &message));
    for (int i = 0; i < CLASS_SIZE_MAX; i++) {
        snprintf(people[i].number, NUMBER_LIMIT, "%d", i + 1);
        snprintf(people[i].name, NAME_LIMIT, "%s %d%*s.", name, i, i * 37 % 90, "");
    }
    assert_true(import_class(store, name, people, CLASS_SIZE_MAX, &message));
    return id;
}

TEST(deleting_leaves_no_name_in_any_file)
{
    make_generations();
    write_over(RECORDS, 0, "a ruin, and Ann Lately");
    struct store *store = open_state();
    int64_t crowd = add_crowd(store, "Leaver");
    add_crowd(store, "Stayer");
    finish_auto_backup(store);
    assert_true(classes_rename_pupil(store, ann, &(struct person){"1", "Ann Lately"}, &message));
    assert_true(store_auto_backup_step(store));
    assert_true(classes_delete(store, ann, &message));
    assert_false(folder_holds(STATE, "Ann Formerly") || folder_holds(STATE, "Ann Lately"));
    assert_true(exists(LATEST) && exists(OLDER) && !folder_holds(STATE, "a ruin"));

    for (int i = 0; i < CLASS_SIZE_MAX; i += 9) {
        assert_true(classes_delete(store, crowd + 1 + i, &message));
        assert_false(folder_holds(STATE, phrase_of("Leaver %d ", i).text));
    }
    assert_true(classes_delete(store, crowd, &message));
    assert_false(folder_holds(STATE, "Leaver"));
    unlink(RECORDS);
    assert_string_equal(pupils_of(store, class_id).text, "2 Bo Stays");
    assert_string_equal(pupils_of(store, crowd).text, "");
    assert_true(classes_delete(store, class_id, &message));
    assert_false(folder_holds(STATE, "Bo Stays") || folder_holds(STATE, "Class of Tests"));
    assert_true(finish_auto_backup(store) > 0 && folder_holds(STATE, "Stayer 99"));
    store_close(store);
}

TEST(a_deletion_that_finds_damage_still_leaves_no_name)
{
    make_generations();
    struct store *store = open_state();
    int64_t newcomer = add_pupil(store, class_id, "3", "Cy Newcomer");
    store_close(store);
    spoil_table(RECORDS, "hands");
    store = open_state();
    assert_true(classes_delete(store, newcomer, &message));
    assert_false(folder_holds(STATE, "Cy Newcomer"));
    assert_repaired(store, REPAIR_FROM_BACKUP, 2);
}

/* Kills the work at each sync in turn, and at some writes, and starts again from the same folder.
 */
static void die_at_every_step(void (*work)(void), void (*check)(struct store *store))
{
    const char *names[] = {"records.db", "records.db-wal", "backup-1.db", "backup-2.db",
                           SCREEN_FILE};
    state_folder_write(STATE, SCREEN_FILE, "old screen", &(struct error){0});
    assert_int_equal(rename(STATE, "model"), 0);
    int steps = 0;
    for (int status = DIED; status == DIED; remove_folder(STATE)) {
        mkdir(STATE, 0700);
        for (int i = 0; i < LENGTH(names); i++) {
            struct phrase model = phrase_of("model/%s", names[i]);
            if (exists(model.text))
                copy_file(model.text, phrase_of(STATE "/%s", names[i]).text);
        }
        disk.writes = 0;
        disk.steps_to_live = ++steps;
        status = in_child(work);
        disk.steps_to_live = 0;
        check(open_state());
    }
    assert_true(steps > 5);
}

static void open_and_back_up(void)
{
    finish_auto_backup(open_state());
}

static void check_repair(struct store *store)
{
    assert_repaired(store, REPAIR_FROM_BACKUP, 3);
    assert_true(folder_holds(STATE, "not a page"));
}

TEST(a_repair_and_the_next_backup_survive_a_kill_at_any_step)
{
    make_generations();
    spoil_table(RECORDS, "pupils");
    die_at_every_step(open_and_back_up, check_repair);
}

static void play_in_format_1_and_die(void)
{
    sqlite3 *db;
    sqlite3_open(RECORDS, &db);
    sqlite3_exec(db, "UPDATE progress SET score = 130; UPDATE device SET changes = 16", NULL, NULL,
                 NULL);
}

static void check_migration(struct store *store)
{
    ann = class_at(store, 0) + 1;
    assert_int_equal(stats_of(store, ann - 1)->pupils[0].pupil.progress.score, 130);
    assert_repaired(store, REPAIR_NONE, 8);
}

TEST(a_migration_keeps_what_is_in_the_log_through_a_kill_at_any_step)
{
    mkdir(STATE, 0700);
    copy_file(FIXTURES "/records-1.db", RECORDS);
    copy_file(FIXTURES "/records-1.db", LATEST);
    in_child(play_in_format_1_and_die);
    assert_true(exists(RECORDS "-wal"));
    die_at_every_step(open_and_back_up, check_migration);
}

TEST(format_1_is_read_and_backed_up_until_there_is_room_to_migrate_it)
{
    mkdir(STATE, 0700);
    copy_file(FIXTURES "/records-1.db", RECORDS);
    disk.write_errno = ENOSPC;
    struct store *store = open_state();
    ann = class_at(store, 0) + 1;
    assert_refused(try_hand(store, ann, &message), message, SAVING_FULL);
    assert_int_equal(hands_of(store, ann), 8);
    struct backup_source *source = backup_begin(store, &message);
    disk.write_errno = 0;
    assert_true(source && backup_write(source, "rescued.make24", &message));
    backup_end(source);
    play_hands(store, ann, 1);
    assert_int_equal(hands_of(store, ann), 9);
    assert_true(restore_backup(store, "rescued.make24", &message));
    assert_repaired(store, REPAIR_NONE, 8);
}

static void restore_fixture(void)
{
    struct store *store = open_state();
    play_hands(store, bo, 1);
    assert_true(restore_backup(store, FIXTURES "/backup-1.make24", &message));
}

static void check_restore(struct store *store)
{
    finish_auto_backup(store);
    bool is_restored = exists(STATE "/" PIN_FILE);
    ann = class_at(store, 0) + 1;
    assert_repaired(store, REPAIR_NONE, is_restored ? 8 : 3);
    assert_int_equal(folder_holds(STATE, "old screen"), !is_restored);
    assert_int_equal(folder_holds(STATE, "Bo Stays"), !is_restored);
    assert_int_equal(folder_holds(STATE, "Ann Test"), is_restored);
}

TEST(a_restore_is_all_or_nothing_at_any_step)
{
    make_generations();
    die_at_every_step(restore_fixture, check_restore);
}

static void delete_ann(void)
{
    assert_true(classes_delete(open_state(), ann, &message));
}

static void check_deletion(struct store *store)
{
    int hands = hands_of(store, ann);
    assert_true(hands == 3 || hands == -1);
    assert_true(exists(LATEST) || exists(OLDER));
    store_auto_backup_step(store);
    assert_int_equal(folder_holds(STATE, "Ann Formerly"), hands == 3);
    unlink(RECORDS);
    assert_int_equal(hands_of(store, bo), 0);
    assert_true(hands == 3 || hands_of(store, ann) == -1);
    store_close(store);
}

TEST(no_repair_undoes_a_deletion_killed_at_any_step)
{
    make_generations();
    die_at_every_step(delete_ann, check_deletion);
}

static void import_grade(void)
{
    static const struct class_import grade[] = {{{"3A"}, 1, {{"1", "Cy First"}}},
                                                {{"3B"}, 1, {{"1", "Di Second"}}}};
    struct store *store = open_state();
    assert_true(classes_import(store, grade, LENGTH(grade), &message));
    finish_auto_backup(store);
}

static void check_import(struct store *store)
{
    struct roster roster = {0};
    assert_true(classes_read(store, &roster, &message));
    assert_true(roster.count == 1 || roster.count == 3);
    roster_finish(&roster);
    assert_repaired(store, REPAIR_NONE, 3);
}

TEST(a_grade_is_imported_whole_or_not_at_all_at_any_step)
{
    make_generations();
    die_at_every_step(import_grade, check_import);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_in_room(each_hand_is_synced_before_its_call_returns),
        cmocka_unit_test_in_room(failed_writes_are_told_and_saving_resumes_by_itself),
        cmocka_unit_test_in_room(a_failed_read_is_not_taken_for_damage),
        cmocka_unit_test_in_room(damage_at_opening_brings_back_the_latest_good_backup),
        cmocka_unit_test_in_room(the_hand_that_finds_damage_is_written_again),
        cmocka_unit_test_in_room(damage_that_no_query_meets_never_reaches_a_backup),
        cmocka_unit_test_in_room(with_no_room_to_repair_all_that_is_sound_is_read_meanwhile),
        cmocka_unit_test_in_room(backups_are_made_only_when_due),
        cmocka_unit_test_in_room(deleting_leaves_no_name_in_any_file),
        cmocka_unit_test_in_room(a_deletion_that_finds_damage_still_leaves_no_name),
        cmocka_unit_test_in_room(a_repair_and_the_next_backup_survive_a_kill_at_any_step),
        cmocka_unit_test_in_room(a_migration_keeps_what_is_in_the_log_through_a_kill_at_any_step),
        cmocka_unit_test_in_room(format_1_is_read_and_backed_up_until_there_is_room_to_migrate_it),
        cmocka_unit_test_in_room(a_restore_is_all_or_nothing_at_any_step),
        cmocka_unit_test_in_room(no_repair_undoes_a_deletion_killed_at_any_step),
        cmocka_unit_test_in_room(a_grade_is_imported_whole_or_not_at_all_at_any_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
