/* The store among other processes, versions and owners, and its backups to a file. */
#include <limits.h>
#include <linux/capability.h>
#include <sqlite3.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/state_folder.h"
#include "records/db/schema.h"
#include "schoolroom.h"
#include "unit.h"

#define RECORDS STATE "/records.db"

enum { STRANGER = 4321 };

static int64_t class_id, pupil;
static struct message message;

static struct store *class_with_hands(int hands)
{
    struct store *store = open_state();
    class_id = add_class(store, "3B", 0);
    pupil = add_pupil(store, class_id, "1", "Ann Test");
    play_hands(store, pupil, hands);
    return store;
}

static const char *fixture(const char *kind, int version, const char *ending)
{
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s-%d.%s", FIXTURES, kind, version, ending);
    return path;
}

static void assert_holds_fixture(struct store *store)
{
    assert_true(is_saving(store));
    assert_int_equal(store_health(store).repair, REPAIR_NONE);
    assert_string_equal(pupils_of(store, class_at(store, 0)).text, "007 Ann Test, 8 测试甲, 9");
    assert_string_equal(pupils_of(store, class_at(store, 1)).text, "1, 2");
    const struct class_stats *stats = stats_of(store, class_at(store, 0));
    const struct pupil_stats *ann = &stats->pupils[0];
    assert_string_equal(stats->name, "三(2)班");
    assert_true(stats->exports == 1 && stats->export_date == 1790000000);
    assert_true(ann->ever.hands == 8 && ann->ever.missed == 6 && ann->since_export.hands == 2);
    assert_true(ann->is_stuck && ann->stuck_on == SKILL_FRACTION);
    assert_true(ann->pupil.progress.score == 120 && ann->pupil.progress.sprint_best == 7);
    assert_int_equal(ann->pupil.progress.comebacks[0].hand.cards[3].rank, 8);
    assert_int_equal(hands_of(store, NOBODY), 3);
    play_hands(store, ann->pupil.id, 1);
    assert_int_equal(hands_of(store, ann->pupil.id), 9);
    store_close(store);
    assert_int_equal(store_examine(STATE, &(enum repair){0}), RECORDS_WHOLE);
}

TEST(the_database_of_every_version_opens_whole)
{
    for (int version = 1; version <= FORMAT; version++) {
        mkdir(STATE, 0700);
        copy_file(fixture("records", version, "db"), RECORDS);
        assert_holds_fixture(open_state());
        remove_folder(STATE);
    }
}

TEST(the_backup_of_every_version_restores_whole)
{
    for (int version = 1; version <= FORMAT; version++) {
        const char *path = fixture("backup", version, BACKUP_ENDING);
        struct backup_contents contents;
        assert_true(backup_inspect(path, &contents, &message));
        assert_true(contents.classes == 2 && contents.pupils == 5 && contents.hands == 12);
        struct store *store = open_state();
        assert_true(restore_backup(store, path, &message));
        assert_holds_fixture(store);
        assert_true(exists(STATE "/" PIN_FILE) && exists(STATE "/" SCREEN_FILE));
        assert_true(exists(STATE "/" TEACHER_FILE) && folder_holds(STATE, "language = zh"));
        remove_folder(STATE);
    }
}

TEST(a_table_that_another_tool_added_is_not_damage)
{
    for (int version = 1; version <= FORMAT; version++) {
        mkdir(STATE, 0700);
        copy_file(fixture("records", version, "db"), RECORDS);
        run_sql(RECORDS, "ANALYZE; CREATE TABLE notes (note UNIQUE); VACUUM");
        assert_holds_fixture(open_state());
        remove_folder(STATE);
    }
}

static void upgrade_in_the_log(void)
{
    sqlite3 *db;
    sqlite3_open(RECORDS, &db);
    sqlite3_exec(db, "PRAGMA user_version = 9999", NULL, NULL, NULL);
}

static void assert_left_untouched(void)
{
    uint64_t before = folder_fingerprint(STATE);
    struct store *store = open_state();
    assert_int_equal(store_health(store).saving, SAVING_REFUSED);
    int64_t class = add_class(store, "For today", 1);
    play_hands(store, class + 1, 2);
    assert_int_equal(hands_of(store, class + 1), 2);
    assert_true(classes_delete(store, class, &message));
    assert_int_equal(finish_auto_backup(store), 0);
    assert_refused(write_backup(store, "new.make24", &message), message, SAVING_REFUSED);
    assert_refused(restore_backup(store, FIXTURES "/backup-1.make24", &message), message,
                   SAVING_REFUSED);
    assert_int_equal(store_health(store).saving, SAVING_REFUSED);
    store_close(store);
    assert_int_equal(store_examine(STATE, &(enum repair){0}), RECORDS_NEWER);
    assert_true(folder_fingerprint(STATE) == before);
}

TEST(a_newer_database_is_left_untouched)
{
    struct store *store = class_with_hands(1);
    finish_auto_backup(store);
    store_close(store);
    in_child(upgrade_in_the_log);
    assert_true(exists(RECORDS "-wal"));
    assert_left_untouched();
    run_sql(RECORDS, "SELECT * FROM device");
    assert_false(exists(RECORDS "-wal"));
    assert_left_untouched();
}

static void play_and_die(void)
{
    class_with_hands(3);
}

static void read_without_privilege(void)
{
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    struct __user_cap_data_struct none[2] = {0};
    assert_int_equal(syscall(SYS_capset, &header, none), 0);
    struct store *store = open_state();
    assert_int_equal(store_health(store).saving, SAVING_READ_ONLY);
    pupil = class_at(store, 0) + 1;
    assert_refused(try_hand(store, pupil, &message), message, SAVING_READ_ONLY);
    assert_int_equal(hands_of(store, pupil), 3);
    assert_int_equal(finish_auto_backup(store), 0);
    assert_true(write_backup(store, "rescued.make24", &message));
    chmod(STATE, 0700);
    play_hands(store, pupil, 1);
    assert_true(is_saving(store) && hands_of(store, pupil) == 4);
}

TEST(a_read_only_folder_shows_what_is_still_in_the_log)
{
    struct backup_contents contents;
    in_child(play_and_die);
    unlink(RECORDS "-shm");
    chmod(STATE, 0500);
    in_child(read_without_privilege);
    assert_true(backup_inspect("rescued.make24", &contents, &message));
    assert_int_equal(contents.hands, 3);
}

TEST(a_folder_in_memory_saves_in_vain)
{
    struct phrase folder = phrase_of("/dev/shm/make24-test-%d", (int)getpid());
    struct store *store = store_open(folder.text);
    enum saving saving = store_health(store).saving;
    store_close(store);
    remove_folder(folder.text);
    assert_int_equal(saving, SAVING_IN_VAIN);
}

TEST(what_is_played_before_a_folder_can_be_had_is_kept)
{
    write_over(STATE, 0, "a file in the way");
    struct store *store = class_with_hands(2);
    assert_int_equal(store_health(store).saving, SAVING_FAILS);
    unlink(STATE);
    play_hands(store, pupil, 1);
    assert_true(is_saving(store));
    store = reopened(store);
    assert_int_equal(hands_of(store, pupil), 3);
    store_close(store);
}

TEST(files_are_private_and_belong_to_the_folders_owner)
{
    mkdir(STATE, 0755);
    uid_t owner = chown(STATE, STRANGER, STRANGER) == 0 ? STRANGER : geteuid();
    struct store *store = open_state();
    assert_true(restore_backup(store, FIXTURES "/backup-1.make24", &message));
    assert_true(state_folder_write(STATE, SCREEN_FILE, "rotate = 90\n", &(struct error){0}));
    play_hands(store, pupil, 1);
    finish_auto_backup(store);
    const char *names[] = {"records.db",  "records.db-wal", "records.db-shm",
                           "backup-1.db", SCREEN_FILE,      PIN_FILE};
    for (int i = 0; i < LENGTH(names); i++) {
        struct stat status;
        assert_int_equal(stat(phrase_of(STATE "/%s", names[i]).text, &status), 0);
        assert_true(status.st_uid == owner && (status.st_mode & 0777) == 0600);
    }
    store_close(store);
}

TEST(links_in_the_folder_are_not_followed)
{
    const char *names[] = {"records.db",   "records.db-wal", "records.db-shm",       "pin",
                           "backup.draft", "records.draft",  "damaged-1-records.db", "pin.new",
                           "backup-1.db",  "pin.restored",   "restored.db"};
    mkdir("other", 0700);
    write_over("other/secret", 0, "Ann Test's own file");
    uint64_t before = folder_fingerprint("other");
    for (int i = 0; i < LENGTH(names); i++) {
        store_close(class_with_hands(0));
        struct phrase link = phrase_of(STATE "/%s", names[i]);
        unlink(link.text);
        assert_int_equal(symlink("../other/secret", link.text), 0);
        struct store *store = open_state();
        mkdir("out", 0700);
        write_backup(store, "out/all.make24", &message);
        assert_false(folder_holds("out", "own file"));
        state_folder_write(STATE, PIN_FILE, "hash", &(struct error){0});
        classes_delete(store, class_id, &message);
        finish_auto_backup(store);
        restore_backup(store, FIXTURES "/backup-1.make24", &message);
        store_close(store);
        assert_true(folder_fingerprint("other") == before);
        remove_folder(STATE);
        remove_folder("out");
    }
}

TEST(a_backup_restores_onto_an_empty_device_with_nothing_lost)
{
    struct store *store = class_with_hands(5);
    assert_true(records_set_progress(store, pupil, &(struct progress){70, {9, 2}}, &message));
    state_folder_write(STATE, PIN_FILE, "the hash\n", &(struct error){0});
    assert_true(write_backup(store, "a%20b?#.make24", &message));
    assert_refused(write_backup(store, "a%20b?#.make24", &message), message, FILE_EXISTS);
    store_close(store);
    assert_int_equal(rename(STATE, "old"), 0);

    store = open_state();
    add_pupil(store, add_class(store, "Earlier", 0), "", "Bo Before");
    state_folder_write(STATE, SCREEN_FILE, "rotate = 90\n", &(struct error){0});
    finish_auto_backup(store);
    unsigned generation = store_health(store).generation;
    assert_true(restore_backup(store, "a%20b?#.make24", &message));
    assert_int_not_equal(store_health(store).generation, generation);
    assert_true(folder_holds(STATE, "the hash\n") && exists(STATE "/" PIN_FILE));
    assert_false(folder_holds(STATE, "Bo Before") || exists(STATE "/" SCREEN_FILE));
    store_close(store);

    struct db db;
    db_open(&db, RECORDS, DB_LIVE);
    db_script(&db, "ATTACH 'old/records.db' AS old");
    const char *tables[] = {"classes", "pupils", "fields", "tallies", "hands"};
    for (int i = 0; i < LENGTH(tables); i++) {
        struct phrase sql = phrase_of("SELECT count(*) > 0 AND count(*) = (SELECT count(*) FROM"
                                      " old.%s) FROM (SELECT * FROM main.%s"
                                      " INTERSECT SELECT * FROM old.%s)",
                                      tables[i], tables[i], tables[i]);
        assert_true(db_number(&db, sql.text, NULL));
    }
    db_close(&db);
}

static void assert_not_restored(struct store *store, enum string words)
{
    assert_false(restore_backup(store, "bad.make24", &message));
    assert_int_equal(message.words, words);
    assert_string_equal(pupils_of(store, class_id).text, "1 Ann Test");
    assert_false(folder_holds(STATE, "测试甲") || exists(STATE "/pin.restored"));
    copy_file(FIXTURES "/backup-1.make24", "bad.make24");
}

TEST(a_bad_backup_is_refused_and_changes_nothing)
{
    static const char *const tampering[] = {
        "CREATE TRIGGER t AFTER INSERT ON hands BEGIN DELETE FROM pupils; END",
        "DROP TABLE tallies; CREATE VIEW tallies AS SELECT 1 AS hands",
        "DELETE FROM device",
        "UPDATE device SET last_id = 2",
        "UPDATE pupils SET class = 77",
        "UPDATE files SET content = zeroblob(99999) WHERE name = 'pin'",
    };
    static const char *const changes[] = {
        "UPDATE hands SET outcome = 0",
        "DELETE FROM hands WHERE counter = 3",
        "UPDATE pupils SET name = 'Anm Test' WHERE number = '007'",
        "UPDATE files SET content = x'00' WHERE name = 'pin'",
    };
    struct store *store = class_with_hands(0);
    assert_not_restored(store, STRING_FILE_NOT_READ);
    for (int i = 0; i < LENGTH(tampering); i++) {
        run_sql("bad.make24", tampering[i]);
        assert_not_restored(store, STRING_BACKUP_DAMAGED);
    }
    for (int i = 0; i < LENGTH(changes); i++) {
        copy_file(FIXTURES "/backup-2.make24", "bad.make24");
        run_sql("bad.make24", changes[i]);
        assert_not_restored(store, STRING_BACKUP_DAMAGED);
    }
    spoil_table("bad.make24", "misses");
    assert_not_restored(store, STRING_BACKUP_DAMAGED);
    assert_int_equal(truncate("bad.make24", 30000), 0);
    assert_refused(backup_inspect("bad.make24", &(struct backup_contents){0}, &message), message,
                   BACKUP_DAMAGED);
    assert_not_restored(store, STRING_BACKUP_DAMAGED);
    assert_int_equal(truncate("bad.make24", 0), 0);
    assert_not_restored(store, STRING_BACKUP_FOREIGN);
    assert_int_equal(truncate("bad.make24", ((off_t)BACKUP_MEGABYTES_MAX << 20) + 1), 0);
    assert_not_restored(store, STRING_BACKUP_TOO_LARGE);
    run_sql("bad.make24", "PRAGMA user_version = 9999");
    assert_not_restored(store, STRING_BACKUP_NEWER);
    store_close(store);
}

TEST(a_restore_from_elsewhere_gives_no_hand_to_the_wrong_child)
{
    struct store *game = class_with_hands(2);
    struct store *idle = open_state();
    assert_true(store_auto_backup_step(game));
    unsigned generation = store_health(game).generation;
    struct store *shell = open_state();
    assert_true(restore_backup(shell, FIXTURES "/backup-1.make24", &message));
    store_close(idle);
    int64_t stranger = pupil;
    class_id = class_at(shell, 0);
    pupil = class_id + 1;
    play_hands(shell, pupil, 1);

    play_hands(game, stranger, 2);
    assert_int_not_equal(store_health(game).generation, generation);
    assert_refused(classes_delete(game, stranger, &message), message, RECORDS_GONE);
    assert_true(hands_of(game, pupil) == 9 && hands_of(game, NOBODY) == 5);
    pupils_of(game, class_id);
    play_hands(game, pupil, 1);
    assert_int_equal(hands_of(shell, pupil), 10);

    generation = store_health(game).generation;
    add_class(game, "Own", 0);
    finish_auto_backup(game);
    play_hands(game, pupil, 1);
    assert_int_equal(store_health(game).generation, generation);
    add_class(shell, "Other", 0);
    play_hands(game, pupil, 1);
    assert_int_not_equal(store_health(game).generation, generation);
    store_close(shell);
    store_close(game);
    assert_false(folder_holds(STATE, "3B"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_in_room(the_database_of_every_version_opens_whole),
        cmocka_unit_test_in_room(the_backup_of_every_version_restores_whole),
        cmocka_unit_test_in_room(a_table_that_another_tool_added_is_not_damage),
        cmocka_unit_test_in_room(a_newer_database_is_left_untouched),
        cmocka_unit_test_in_room(a_read_only_folder_shows_what_is_still_in_the_log),
        cmocka_unit_test_in_room(a_folder_in_memory_saves_in_vain),
        cmocka_unit_test_in_room(what_is_played_before_a_folder_can_be_had_is_kept),
        cmocka_unit_test_in_room(files_are_private_and_belong_to_the_folders_owner),
        cmocka_unit_test_in_room(links_in_the_folder_are_not_followed),
        cmocka_unit_test_in_room(a_backup_restores_onto_an_empty_device_with_nothing_lost),
        cmocka_unit_test_in_room(a_bad_backup_is_refused_and_changes_nothing),
        cmocka_unit_test_in_room(a_restore_from_elsewhere_gives_no_hand_to_the_wrong_child),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
