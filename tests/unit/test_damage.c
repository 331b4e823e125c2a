/* Damaged records, with good backups at hand. FLIPS=5000 in the environment asks for that many
 * flipped bits, and for every sector of a page in place of its first and last. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "game/random.h"
#include "schoolroom.h"
#include "unit.h"

#define RECORDS STATE "/records.db"
#define LOG RECORDS "-wal"

enum { PAGE = 4096, SECTOR = 512, PUPILS = 12, POINTS = 10, USER_VERSION_OFFSET = 60 };

static int64_t class_id;
static struct message message;

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
int fsync(
    int file) /* Nothing here needs to survive a power cut, and thousands of syncs are slow. */
{
    (void)file;
    return 0;
}

int fdatasync(int file)
{
    return fsync(file);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

/* Plays as the game does, from the progress that the store gave. */
static void play(struct store *store, int place, enum outcome outcome)
{
    struct pupil pupil = stats_of(store, class_id)->pupils[place].pupil;
    struct played played = played_hand(pupil.id, "3 3 8 8", outcome);
    played.attempt.points = outcome == OUTCOME_ALONE ? POINTS : 0;
    pupil.progress.score += played.attempt.points;
    pupil.progress.ladder = ladder_after_hand(pupil.progress.ladder, outcome == OUTCOME_ALONE);
    progress_note_hand(&pupil.progress, &played.hand, 24, outcome != OUTCOME_ALONE);
    assert_true(records_add_hand(store, &played, &pupil.progress, &message));
}

/* Returns a hash of all that the teacher can see. */
static uint64_t seen_in(struct store *store)
{
    uint64_t hash = 0;
    assert_true(class_at(store, 0) == class_id);
    const struct class_stats *stats = stats_of(store, class_id);
    for (const struct pupil_stats *of = stats->pupils; of < stats->pupils + stats->count; of++) {
        struct history history;
        assert_true(stats_of_pupil(store, of->pupil.id, &history, &message));
        const struct progress *progress = &of->pupil.progress;
        struct phrase line = phrase_of(
            "%s %d %s %s %d %d %d %d %d %d %d %d %d", stats->name, stats->exports,
            of->pupil.person.number, of->pupil.person.name, progress->score, progress->ladder.rung,
            progress->comeback_count, of->ever.hands, of->ever.missed, of->since_export.hands,
            of->is_stuck, history.miss_count, history.levels[history.point_count / 2]);
        for (const char *letter = line.text; *letter; letter++)
            hash = hash * 1000003 + (unsigned char)*letter;
    }
    return hash;
}

/* Leaves a term's records, all backed up, in the folder "model". */
static void make_model(void)
{
    struct store *store = open_state();
    class_id = add_class(store, "Class of Tests", PUPILS);
    for (int i = 0; i < 15 * PUPILS; i++) {
        play(store, i % PUPILS, i % 5 ? OUTCOME_ALONE : OUTCOME_MISSED);
        if (i == 100)
            assert_true(stats_note_export(store, stats_of(store, class_id), 1, &message));
        finish_auto_backup(store);
    }
    store = reopened(store);
    finish_auto_backup(store);
    store_close(store);
    assert_int_equal(rename(STATE, "model"), 0);
}

static void copy_model(void)
{
    const char *names[] = {"records.db", "records.db-wal", "backup-1.db", "backup-2.db"};
    remove_folder(STATE);
    mkdir(STATE, 0700);
    for (int i = 0; i < LENGTH(names); i++) {
        struct phrase model = phrase_of("model/%s", names[i]);
        if (exists(model.text))
            copy_file(model.text, phrase_of(STATE "/%s", names[i]).text);
    }
}

static int size_of(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return (int)status.st_size;
}

static void zero_sector(const char *path, off_t offset)
{
    int file = open(path, O_WRONLY);
    assert_int_equal(pwrite(file, (char[SECTOR]){0}, SECTOR, offset), SECTOR);
    close(file);
}

static void flip(const char *path, off_t offset, int bit)
{
    unsigned char byte;
    int file = open(path, O_RDWR);
    assert_int_equal(pread(file, &byte, 1, offset), 1);
    byte ^= (unsigned char)(1U << bit);
    assert_int_equal(pwrite(file, &byte, 1, offset), 1);
    close(file);
}

static int flips_or(int usual)
{
    const char *asked = getenv("FLIPS");
    return asked ? (int)strtol(asked, NULL, 10) : usual;
}

/* This is what the teacher sees of the undamaged model, before and after one more hand. */
struct seen {
    uint64_t before, after;
};

static struct seen seen_in_model(void)
{
    copy_model();
    struct store *store = open_state();
    struct seen seen = {seen_in(store)};
    play(store, 0, OUTCOME_ALONE);
    seen.after = seen_in(store);
    store_close(store);
    return seen;
}

/* By turns, the teacher or a pupil comes first. Returns whether the teacher is told of a repair. */
static bool assert_nothing_is_lost(struct seen seen, int offset)
{
    static int turn;
    struct store *store = open_state();
    bool is_same = turn++ % 3 || seen_in(store) == seen.before;
    play(store, 0, OUTCOME_ALONE);
    finish_auto_backup(store);
    store = reopened(store);
    if (!is_same || seen_in(store) != seen.after)
        fail_msg("damage at byte %d changed what the teacher sees", offset);
    bool is_told = store_health(store).repair == REPAIR_FROM_BACKUP;
    store_close(store);
    assert_int_equal(store_examine(STATE, &(enum repair){0}), RECORDS_WHOLE);
    assert_int_equal(is_told, exists(STATE "/damaged-1-records.db"));
    return is_told;
}

TEST(a_bad_sector_in_any_page_loses_nothing)
{
    make_model();
    struct seen seen = seen_in_model();
    int size = size_of("model/records.db");
    int repairs = 0;
    for (int offset = 0; offset < size; offset += SECTOR) {
        if (!flips_or(0) && offset % PAGE != 0 && offset % PAGE != PAGE - SECTOR)
            continue;
        copy_model();
        zero_sector(RECORDS, offset);
        repairs += assert_nothing_is_lost(seen, offset);
    }
    assert_true(repairs >= size / PAGE);
}

TEST(a_flipped_bit_in_the_database_loses_nothing)
{
    make_model();
    struct seen seen = seen_in_model();
    struct random random = random_from_seed(13);
    int repairs = 0;
    for (int i = 0; i < flips_or(60); i++) {
        /* Every other flip falls on the start of a page, where most of the structure is. */
        int offset = random_below(&random, size_of("model/records.db") / PAGE) * PAGE +
                     random_below(&random, i % 2 ? PAGE : 128);
        if (offset / 4 == USER_VERSION_OFFSET / 4)
            continue; /* This makes records of a newer version, which are left untouched. */
        copy_model();
        flip(RECORDS, offset, random_below(&random, 8));
        repairs += assert_nothing_is_lost(seen, offset);
    }
    assert_true(repairs > flips_or(60) / 10);
}

static void play_45_hands_and_die(void)
{
    struct store *store = open_state();
    finish_auto_backup(store);
    for (int i = 0; i < 45; i++) {
        play(store, 0, OUTCOME_ALONE);
        finish_auto_backup(store);
    }
}

static void make_model_with_a_log(void)
{
    struct store *store = open_state();
    class_id = add_class(store, "Class of Tests", PUPILS);
    store_close(store);
    in_child(play_45_hands_and_die);
    assert_int_equal(rename(STATE, "model"), 0);
}

static int hands_after_a_restart(void)
{
    struct store *store = open_state();
    finish_auto_backup(store);
    int hands = hands_of(store, class_id + 1);
    assert_int_equal(stats_of(store, class_id)->pupils[0].pupil.progress.score, hands * POINTS);
    store_close(store);
    assert_int_equal(store_examine(STATE, &(enum repair){0}), RECORDS_WHOLE);
    return hands;
}

TEST(a_backup_that_is_ahead_is_added_and_the_teacher_is_told)
{
    enum repair repair;
    make_model_with_a_log();
    copy_model();
    flip(LOG, 2000, 0);
    assert_int_equal(store_examine(STATE, &repair), RECORDS_BEHIND);
    assert_int_equal(hands_after_a_restart(), 40);
    assert_int_equal(store_examine(STATE, &repair), RECORDS_WHOLE);
    assert_int_equal(repair, REPAIR_FROM_BACKUP);
}

TEST(a_flipped_bit_in_the_log_loses_nothing_that_was_backed_up)
{
    make_model_with_a_log();
    struct random random = random_from_seed(13);
    for (int i = 0; i < flips_or(30); i++) {
        copy_model();
        flip(LOG, random_below(&random, size_of(LOG)), random_below(&random, 8));
        assert_in_range(hands_after_a_restart(), 40, 45);
    }
}

TEST(what_is_newer_than_the_backup_is_taken_from_around_the_damage)
{
    make_model();
    copy_model();
    struct store *store = open_state();
    play(store, 0, OUTCOME_ALONE);
    play(store, PUPILS - 1, OUTCOME_MISSED);
    assert_true(classes_rename(store, class_id, "Renamed", &message));
    store_close(store);
    copy_file(RECORDS, "model/records.db");
    struct seen seen = seen_in_model();
    copy_model();
    run_sql(RECORDS, "UPDATE hands SET outcome = 3 WHERE counter = 50");
    spoil_table(RECORDS, "tallies");
    assert_true(assert_nothing_is_lost(seen, 0));
}

TEST(damaged_records_of_format_1_are_migrated_with_their_backup)
{
    for (int offset = PAGE - SECTOR; offset < size_of(FIXTURES "/records-1.db"); offset += PAGE) {
        remove_folder(STATE);
        mkdir(STATE, 0700);
        copy_file(FIXTURES "/records-1.db", STATE "/backup-1.db");
        copy_file(FIXTURES "/records-1.db", RECORDS);
        zero_sector(RECORDS, offset);
        struct store *store = open_state();
        class_id = class_at(store, 0);
        const struct pupil_stats *ann = &stats_of(store, class_id)->pupils[0];
        assert_true(ann->pupil.progress.score == 120 && ann->pupil.progress.ladder.rung == 17);
        assert_true(ann->ever.hands == 8 && ann->since_export.hands == 2);
        assert_string_equal(pupils_of(store, class_id).text, "007 Ann Test, 8 测试甲, 9");

        /* The backup still has format 1, and must not bring the same pupils in a second time. */
        play(store, 0, OUTCOME_ALONE);
        uint64_t seen = seen_in(store);
        store_close(store);
        spoil_table(RECORDS, "tallies");
        store = open_state();
        assert_true(seen_in(store) == seen && class_at(store, 1) == class_id + 4);
        assert_int_equal(hands_of(store, NOBODY), 3);
        store_close(store);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_in_room(a_bad_sector_in_any_page_loses_nothing),
        cmocka_unit_test_in_room(a_flipped_bit_in_the_database_loses_nothing),
        cmocka_unit_test_in_room(a_backup_that_is_ahead_is_added_and_the_teacher_is_told),
        cmocka_unit_test_in_room(a_flipped_bit_in_the_log_loses_nothing_that_was_backed_up),
        cmocka_unit_test_in_room(what_is_newer_than_the_backup_is_taken_from_around_the_damage),
        cmocka_unit_test_in_room(damaged_records_of_format_1_are_migrated_with_their_backup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
