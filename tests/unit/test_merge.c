/* Who is who in a merge, what adds up, and what stays. test_merge_histories.c tries random lives.
 */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "merging.h"
#include "records/contests.h"
#include "records/db/transaction.h"
#include "records/rows.h"
#include "unit.h"

#define CARRIED "carried.make24"

static struct merge_summary summary;
static struct message message;
static struct store *here, *there, *third;

static int set_up(void **state)
{
    int result = schoolroom_enter(state);
    here = open_state();
    there = store_open("there");
    third = store_open("third");
    return result;
}

static int tear_down(void **state)
{
    store_close(here);
    store_close(there);
    store_close(third);
    return schoolroom_leave(state);
}

static bool try_path(struct store *to, const char *path)
{
    const char *folder = to == here ? STATE : to == there ? "there" : "third";
    return merge_file(to, folder, path, false, &summary, &message);
}

static bool try_merge(struct store *to, struct store *from)
{
    unlink(CARRIED);
    assert_true(write_backup(from, CARRIED, &message));
    return try_path(to, CARRIED);
}

static void merge(struct store *to, struct store *from)
{
    assert_true(try_merge(to, from));
}

/* The list is written like "1 Ann, 2 Bo". Returns the class's id. */
static int64_t import(struct store *store, const char *name, const char *list)
{
    struct person people[CLASS_SIZE_MAX] = {0};
    int count = 0;
    for (int used;
         sscanf(list, " %24[0-9] %120[^,]%n", people[count].number, people[count].name, &used) == 2;
         count++)
        list += used + (list[used] == ',');
    assert_true(import_class(store, name, people, count, &message));
    struct roster roster = {0};
    assert_true(classes_read(store, &roster, &message));
    int64_t id = roster_class_named(&roster, name)->id;
    roster_finish(&roster);
    return id;
}

static int64_t id_of(struct store *store, const char *number)
{
    return pupil_numbered(store, class_at(store, 0), number).id;
}

static void rename_pupil(struct store *store, const char *number, const char *name)
{
    struct person person;
    snprintf(person.number, sizeof person.number, "%s", number);
    snprintf(person.name, sizeof person.name, "%s", name);
    assert_true(classes_rename_pupil(store, id_of(store, number), &person, &message));
}

static void drop(struct store *store, int64_t id)
{
    assert_true(classes_delete(store, id, &message));
}

/* Returns text like "3A: 1 Ann=2, 2 Bo=0; 3B:", with each pupil's hands. */
static struct phrase census(struct store *store)
{
    struct roster roster = {0};
    struct phrase text = {""};
    assert_true(classes_read(store, &roster, &message));
    for (int i = 0; i < roster.count; i++) {
        phrase_append(&text, "%s%s:", i ? "; " : "", roster.classes[i].name);
        for (int k = 0; k < roster.classes[i].count; k++) {
            const struct pupil *pupil = &roster.classes[i].pupils[k];
            phrase_append(&text, "%s %s%s%s=%d", k ? "," : "", pupil->person.number,
                          pupil->person.name[0] ? " " : "", pupil->person.name,
                          hands_of(store, pupil->id));
        }
    }
    roster_finish(&roster);
    return text;
}

#define assert_census(store, wanted) assert_string_equal(census(store).text, wanted)

/* Each pupil plays as many hands as their number says. */
static void play_by_numbers(struct store *store, int64_t class_id)
{
    for (int number = 1; number < 10; number++) {
        int64_t id = pupil_numbered(store, class_id, phrase_of_int(number).text).id;
        play_hands(store, id, id ? number : 0);
    }
}

static void write_field(struct store *store, int64_t pupil, const char *field, struct value value)
{
    struct transaction transaction = {store, ACCESS_WRITE, &message};
    while (transaction_next(&transaction))
        transaction.is_good = rows_write_field(transaction.db, pupil, field, value);
    assert_true(transaction.is_good);
}

static int64_t field_of(struct store *store, int64_t pupil, const char *field)
{
    int64_t value = 0;
    struct transaction transaction = {store, ACCESS_READ, &message};
    while (transaction_next(&transaction))
        value = db_number(transaction.db, "SELECT value FROM fields WHERE pupil = ? AND field = ?",
                          VALUES(INT(pupil), TEXT(field)));
    return value;
}

TEST(names_come_before_numbers_and_doubts_are_told)
{
    import(here, "三(1)班", "1 Ann Test, 2 Jose Test, 3 Cy Test, 4 Di Test");
    play_by_numbers(there,
                    import(there, "三1班", "1 ann  test, 2 José Test, 3 Cy Test, 5 Ed Test"));
    merge(here, there);
    assert_census(here,
                  "三(1)班: 1 Ann Test=1, 2 Jose Test=2, 3 Cy Test=3, 4 Di Test=0, 5 Ed Test=5");
    assert_int_equal(summary_line_count(&summary), 3);
    assert_string_equal(summary_line(&summary, 0, LANGUAGE_ENGLISH).detail.text,
                        "3 matched · 1 new · 11 hands");
    struct summary_line doubt = summary_line(&summary, 1, LANGUAGE_ENGLISH);
    assert_int_equal(doubt.kind, LINE_DOUBT);
    assert_string_equal(doubt.words.second.text, "José Test");

    play_by_numbers(third, import(third, "Oak", "1 Di Test, 2 Cy Test, 3 Ann Test"));
    merge(here, third);
    assert_census(here,
                  "三(1)班: 1 Ann Test=4, 2 Jose Test=2, 3 Cy Test=5, 4 Di Test=1, 5 Ed Test=5");
}

TEST(one_shared_name_does_not_make_two_classes_one)
{
    import(here, "3A", "1 Ann, 2 Bo, 3 Cy");
    play_by_numbers(there, import(there, "3B", "1 Ann, 2 Di"));
    merge(here, there);
    assert_census(here, "3A: 1 Ann=0, 2 Bo=0, 3 Cy=0; 3B: 1 Ann=1, 2 Di=2");
}

TEST(a_numbered_class_goes_by_its_name_and_gains_the_pupils_names)
{
    add_class(here, "3A", 2);
    play_by_numbers(there, add_class(there, "3B", 2));
    play_by_numbers(there, import(there, "3 a", "1 Ann, 2 Bo"));
    merge(here, there);
    assert_census(here, "3A: 1 Ann=1, 2 Bo=2; 3B: 1=1, 2=2");
    assert_int_equal(summary.remarks[0].message.words, STRING_MERGE_BY_NUMBER);
}

TEST(a_new_class_whose_name_is_taken_gets_a_number)
{
    int64_t old = import(there, "3A", "1 Ann");
    merge(here, there);
    assert_true(classes_rename(there, old, "4A", &message));
    import(there, "3A", "1 Bo");
    merge(here, there);
    assert_census(here, "3A: 1 Ann=0; 3A (2): 1 Bo=0");
}

TEST(a_child_who_is_here_twice_has_each_hand_once)
{
    import(here, "3A", "1 Ann, 2 Bo");
    import(there, "3A", "1 Ann, 2 Bo");
    earn(here, id_of(here, "1"), MODE_PRACTICE, 10);
    earn(there, id_of(there, "1"), MODE_PRACTICE, 20);
    merge(third, here);
    merge(third, there);
    rename_pupil(there, "1", "Zed");
    merge(here, there);
    assert_census(here, "3A: 1 Ann=1, 2 Bo=0, 1 Zed=1");
    merge(here, third);
    assert_census(here, "3A: 1 Ann=1, 2 Bo=0, 1 Zed=1");
    assert_int_equal(stats_of(here, class_at(here, 0))->pupils[0].pupil.progress.score, 10);
    merge(third, here);
    assert_census(third, "3A: 1 Ann=2, 2 Bo=0");
}

TEST(a_deleted_pupil_stays_out_and_no_namesake_gets_their_hands)
{
    import(here, "3A", "1 Ann Test, 2 Bo Test, 3 Ann Test, 4 Cy Test");
    play_by_numbers(there, import(there, "3A", "1 Ann Test, 2 Bo Test, 5 cy test"));
    drop(here, id_of(here, "1"));
    drop(here, id_of(here, "4"));
    merge(here, there);
    assert_census(here, "3A: 2 Bo Test=2, 3 Ann Test=0");
    assert_string_equal(summary.remarks[0].message.first.text, "Ann Test, cy test");
    finish_auto_backup(here);
    assert_false(folder_holds(STATE, "cy test") || folder_holds(STATE, "Cy Test"));

    rename_pupil(there, "5", "Somebody Else");
    merge(here, there);
    assert_census(here, "3A: 2 Bo Test=2, 3 Ann Test=0");
    assert_false(summary.has_news);
}

TEST(a_new_namesake_of_a_deleted_pupil_is_added)
{
    import(here, "3A", "1 Ann, 2 Bo");
    play_by_numbers(there, import(there, "3A", "1 Ann, 2 Bo, 3 Ann"));
    drop(here, id_of(here, "1"));
    merge(here, there);
    assert_census(here, "3A: 2 Bo=2, 3 Ann=3");
}

TEST(a_child_who_is_added_again_merges_as_any_other)
{
    play_by_numbers(there, import(there, "3A", "1 Ann, 2 Bo"));
    merge(here, there);
    drop(here, id_of(here, "1"));
    merge(here, there);
    assert_census(here, "3A: 2 Bo=2");
    add_pupil(here, class_at(here, 0), "7", "Ann");
    merge(here, there);
    assert_census(here, "3A: 2 Bo=2, 7 Ann=1");
    merge(there, here);
    assert_census(there, "3A: 1 Ann=1, 2 Bo=2");
}

TEST(a_deleted_class_stays_out_until_it_is_imported_again)
{
    drop(here, import(here, "三(1)班", "1 Ann, 2 Bo"));
    drop(here, add_class(here, "3B", 2));
    play_by_numbers(there, import(there, "Oak", "1 Ann, 2 Bo, 3 Cy"));
    play_by_numbers(there, add_class(there, "3 b", 2));
    merge(here, there);
    assert_census(here, "");
    assert_false(summary.has_news);
    import(here, "4A", "1 Ann, 2 Bo");
    add_class(here, "3B", 2);
    merge(here, there);
    assert_census(here, "4A: 1 Ann=1, 2 Bo=2, 3 Cy=3; 3B: 1=1, 2=2");
}

TEST(next_years_class_is_not_last_years)
{
    play_by_numbers(there, import(there, "3A", "1 Ann, 2 Bo"));
    merge(here, there);
    drop(here, class_at(here, 0));
    play_by_numbers(third, import(third, "3A", "1 Cy, 2 Di"));
    merge(here, third);
    merge(here, there);
    assert_census(here, "3A: 1 Cy=1, 2 Di=2");
    assert_int_equal(summary.classes[0].fate, FATE_LEFT_OUT);
}

TEST(the_other_devices_deletions_and_renamings_change_nothing)
{
    play_by_numbers(there, import(there, "3A", "1 Ann, 2 Bo"));
    int64_t other = add_class(there, "3B", 1);
    merge(here, there);
    drop(there, other);
    drop(there, id_of(there, "1"));
    rename_pupil(there, "2", "Zed");
    play_hands(there, id_of(there, "2"), 1);
    merge(here, there);
    assert_census(here, "3A: 1 Ann=1, 2 Bo=3; 3B: 1=0");
}

static struct phrase device_name(struct store *store)
{
    struct roster roster = {0};
    assert_true(classes_read(store, &roster, &message));
    roster_finish(&roster);
    return phrase_of("%s", roster.device_name);
}

TEST(what_belongs_to_one_device_stays_there)
{
    import(here, "3A", "1 Ann");
    import(there, "3A", "7 Bo, 8 Cy, 1 Ann");
    struct phrase name = device_name(here);
    int animal = pupil_numbered(here, class_at(here, 0), "1").progress.animal;
    assert_true(classes_name_device(there, " Library ", &message));
    write_field(there, NOBODY, "lesson", INT(5));
    write_field(there, id_of(there, "1"), "had_turn", INT(1));
    write_field(there, id_of(there, "1"), "animal", INT(40));
    write_field(there, id_of(there, "1"), "fixed_level", INT(3));
    merge(here, there);
    assert_string_equal(summary.device, "Library");
    assert_string_equal(device_name(here).text, name.text);
    assert_int_equal(field_of(here, NOBODY, "lesson"), 0);
    assert_int_equal(field_of(here, id_of(here, "1"), "had_turn"), 0);
    struct pupil ann = pupil_numbered(here, class_at(here, 0), "1");
    assert_int_equal(ann.progress.animal, animal);
    assert_int_equal(ann.progress.fixed_level, 3);
    assert_int_equal(pupil_numbered(here, class_at(here, 0), "8").progress.animal,
                     pupil_numbered(there, class_at(there, 0), "8").progress.animal);
}

TEST(the_hands_of_a_task_add_up)
{
    enum { TASK = 77 };
    import(here, "3A", "1 Ann");
    import(there, "3A", "1 Ann");
    write_field(there, id_of(there, "1"), "task", TEXT("77"));
    merge(here, there);
    for (int i = 0; i < 5; i++) {
        struct store *store = i % 2 ? here : there;
        struct played played = played_hand(id_of(store, "1"), "1 3 8", OUTCOME_ALONE);
        struct progress progress = progress_start();
        played.part = TASK << 8;
        assert_true(records_add_hand(store, &played, &progress, &message));
    }
    merge(here, there);
    assert_int_equal(field_of(here, id_of(here, "1"), "task_done"), 5);
}

TEST(a_limit_refuses_the_whole_merge)
{
    add_class(here, "3A", CLASS_SIZE_MAX);
    int64_t class = add_class(there, "3A", 1);
    int64_t extra = add_pupil(there, class, "101", "");
    play_hands(there, NOBODY, 1);
    assert_refused(try_merge(here, there), message, MERGE_CLASS_TOO_BIG);
    drop(there, extra);
    for (int i = 1; i < CLASS_MAX; i++)
        add_class(i % 2 ? here : there, phrase_of_int(i).text, 0);
    int64_t last = add_class(there, "One more", 0);
    assert_refused(try_merge(here, there), message, MERGE_TOO_MANY_CLASSES);
    assert_string_equal(message.first.text, "51");
    assert_int_equal(hands_of(here, NOBODY), 0);
    drop(there, last);
    merge(here, there);
    assert_int_equal(hands_of(here, NOBODY), 1);
    assert_true(class_at(here, CLASS_MAX - 1));
}

TEST(a_card_that_fills_at_any_write_leaves_all_or_nothing)
{
    import(here, "3A", "1 Ann");
    play_by_numbers(there, import(there, "3A", "1 Ann, 2 Bo"));
    assert_true(write_backup(there, CARRIED, &message));
    int refusals = 0;
    for (bool is_merged = false; !is_merged; refusals += !is_merged) {
        fail_at_write(1 + refusals, false);
        is_merged = try_path(here, CARRIED);
        fail_at_write(0, false);
        assert_true(is_merged || message.words == STRING_BACKUP_NO_ROOM ||
                    message.words == STRING_SAVING_FULL);
        here = reopened(here);
        assert_census(here, is_merged ? "3A: 1 Ann=1, 2 Bo=2" : "3A: 1 Ann=0");
        assert_int_equal(store_health(here).repair, REPAIR_NONE);
    }
    assert_true(refusals > 10);
}

TEST(a_hand_that_has_gone_missing_here_is_repaired_first)
{
    play_by_numbers(here, import(here, "3A", "1 Ann, 2 Bo"));
    finish_auto_backup(here);
    store_close(here);
    run_sql(STATE "/records.db",
            "DELETE FROM hands WHERE counter = (SELECT max(counter) FROM hands)");
    here = open_state();
    play_by_numbers(there, import(there, "3A", "1 Ann"));
    merge(here, there);
    assert_census(here, "3A: 1 Ann=2, 2 Bo=2");
    assert_int_equal(store_health(here).repair, REPAIR_FROM_BACKUP);
}

TEST(files_of_format_1_count_once_for_each_device)
{
    assert_true(try_path(here, FIXTURES "/backup-1.make24"));
    struct pupil_stats first = stats_of(here, class_at(here, 0))->pupils[0];
    assert_true(first.ever.hands > 0 && first.pupil.progress.score > 0);
    assert_true(try_path(here, FIXTURES "/backup-1.make24"));
    assert_false(summary.has_news);

    copy_file(FIXTURES "/backup-1.make24", "later.make24");
    run_sql("later.make24", "UPDATE progress SET score = score + 5; UPDATE device SET changes = 99;"
                            "UPDATE pupils SET name = 'Renamed' WHERE name = 'Ann Test'");
    copy_file(FIXTURES "/backup-1.make24", "other.make24");
    run_sql("other.make24", "UPDATE progress SET score = 7; UPDATE hands SET date = date + 1");
    for (int round = 0; round < 2; round++) {
        assert_true(try_path(here, "later.make24") && try_path(here, "other.make24"));
        const struct class_stats *stats = stats_of(here, class_at(here, 0));
        assert_int_equal(stats->count, 3);
        assert_int_equal(stats->pupils[0].ever.hands, 2 * first.ever.hands);
        assert_int_equal(stats->pupils[0].pupil.progress.score, first.pupil.progress.score + 5 + 7);
    }
    /* The same device, once it has been upgraded, brings nothing more. */
    assert_true(try_path(here, FIXTURES "/backup-2.make24"));
    assert_int_equal(summary.hands, 0);
    assert_int_equal(stats_of(here, class_at(here, 0))->pupils[0].pupil.progress.score,
                     first.pupil.progress.score + 5 + 7);
}

TEST(an_old_file_of_this_device_adds_nothing_whatever_was_renamed_since)
{
    copy_file(FIXTURES "/backup-1.make24", "early.make24");
    run_sql("early.make24", "UPDATE classes SET name = '2B' WHERE id = 1;"
                            "UPDATE pupils SET name = '', number = 9 - place WHERE class = 1");
    assert_true(restore_backup(here, FIXTURES "/backup-1.make24", &message));
    assert_true(classes_rename(here, class_at(here, 1), "2B", &message));
    struct phrase before = census(here);
    assert_true(try_path(here, "early.make24"));
    assert_int_equal(summary.hands, 0);
    assert_int_equal(summary.classes[0].fate, FATE_MATCHED);
    assert_memory_equal(census(here).text, before.text, strcspn(before.text, ";"));
}

/* Two devices can deal the lesson alike, to the first pupil of different lists. */
TEST(a_passed_hand_of_format_1_tells_nothing_about_who_is_who)
{
    static const char *const files[] = {"one.make24", "two.make24", "three.make24"};
    for (int i = 0; i < LENGTH(files); i++) {
        copy_file(FIXTURES "/backup-1.make24", files[i]);
        run_sql(files[i], "UPDATE hands SET outcome = 3 WHERE counter = 1");
        run_sql(files[i], phrase_of("UPDATE hands SET date = %d WHERE counter > 1", i).text);
    }
    run_sql(files[2], "UPDATE classes SET name = 'Oak' || id; UPDATE pupils SET name = 'P' || id");
    for (int i = 0; i < LENGTH(files); i++)
        assert_true(try_path(here, files[i]));
    assert_int_equal(summary.classes[0].fate, FATE_NEW);
    assert_int_equal(stats_of(here, class_at(here, 0))->pupils[0].pupil.progress.score, 2 * 120);
}

static void restore_on_both(const char *path)
{
    assert_true(restore_backup(here, path, &message));
    struct fetched_backup *fetched = backup_fetch(path, "there", &message);
    assert_true(fetched && backup_restore(there, fetched, &message));
    backup_discard(fetched);
}

TEST(devices_that_were_restored_from_one_file_keep_their_names_and_add_up)
{
    struct phrase name = device_name(here);
    for (int format = 1; format <= 2; format++) {
        restore_on_both(format == 1 ? FIXTURES "/backup-1.make24" : "shared.make24");
        assert_string_equal(device_name(here).text, name.text);
        assert_string_not_equal(device_name(there).text, name.text);
        int64_t ann = id_of(here, "007");
        int hands = hands_of(here, ann);
        struct progress before = pupil_numbered(here, class_at(here, 0), "007").progress;
        for (int i = 0; i < 3; i++) {
            win_at_the_table(i ? there : here, ann);
            earn(i ? there : here, ann, MODE_PRACTICE, 10);
        }
        merge(here, there);
        struct progress after = pupil_numbered(here, class_at(here, 0), "007").progress;
        assert_int_equal(hands_of(here, ann), hands + 6);
        assert_int_equal(after.score, before.score + 30);
        assert_int_equal(after.table_wins, before.table_wins + 3);
        win_at_the_table(here, ann);
        unlink("shared.make24");
        assert_true(write_backup(here, "shared.make24", &message));
    }
}

TEST(one_id_with_two_names_is_told_as_a_doubt)
{
    add_class(third, "3A", 2);
    assert_true(write_backup(third, "shared.make24", &message));
    restore_on_both("shared.make24");
    import(here, "3A", "1 Ann, 2 Bo");
    import(there, "3A", "1 Zed, 2 bo");
    merge(here, there);
    assert_int_equal(summary.remark_count, 1);
    assert_true(summary.remarks[0].is_doubt);
    assert_string_equal(summary.remarks[0].message.second.text, "Zed");
}

TEST(a_deleted_pupil_stays_out_with_other_accents_or_order)
{
    import(here, "3A", "1 Jose Test, 2 Wang Xiaoming, 3 Hùng, 4 Hưng");
    play_by_numbers(there, import(there, "3A", "1 José Test, 2 Xiao Ming Wang, 3 Hùng, 4 Hưng"));
    for (int number = 1; number <= 3; number++)
        drop(here, id_of(here, phrase_of_int(number).text));
    merge(here, there);
    assert_census(here, "3A: 4 Hưng=4");
}

TEST(a_deleted_pupil_stays_out_with_a_middle_name_and_an_heir_to_a_number_is_told)
{
    import(here, "3A", "1 Ann Test, 2 Bo Test, 3 Cy Test");
    play_by_numbers(there, import(there, "3A", "1 Ann May Test, 2 Di Other, 3 Cy Test"));
    drop(here, id_of(here, "1"));
    drop(here, id_of(here, "2"));
    merge(here, there);
    assert_census(here, "3A: 3 Cy Test=3, 2 Di Other=2");
    assert_int_equal(summary.remarks[0].message.words, STRING_MERGE_HEIR);
    assert_string_equal(summary.remarks[0].message.first.text, "2 Di Other");
}

static void start_attempt(struct store *store, const char *number)
{
    static int64_t parts;
    assert_true(contests_start_attempt(store, id_of(store, number), ++parts, 0, &message));
}

TEST(attempts_in_a_contest_that_the_other_device_has_replaced_are_told_once)
{
    const struct contest terms = {0, RULES_CLASSIC, 10, 300};
    import(here, "3A", "1 Ann, 2 Bo, 3 Cy, 4 Di");
    import(there, "3A", "1 Ann, 2 Bo, 3 Cy, 4 Di");
    assert_true(contests_open(here, &terms, &message));
    start_attempt(here, "1");
    merge(there, here);
    start_attempt(here, "2");
    assert_true(contests_set_open(here, false, &message) && contests_open(here, &terms, &message));
    merge(here, there);
    assert_int_equal(summary.late_attempts, 0);

    start_attempt(there, "3");
    start_attempt(there, "4");
    merge(third, there);
    assert_int_equal(summary.late_attempts, 0);
    merge(third, here);
    assert_int_equal(summary.late_attempts, 2);
    merge(here, there);
    struct summary_line warning = summary_line(&summary, 0, LANGUAGE_ENGLISH);
    assert_int_equal(warning.words.words, STRING_MERGE_LATE_ATTEMPTS);
    assert_string_equal(warning.words.first.text, "2");
    assert_int_equal(summary_line(&summary, 1, LANGUAGE_ENGLISH).kind, LINE_CLASS);
    merge(here, there);
    assert_int_equal(summary.late_attempts, 0);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(names_come_before_numbers_and_doubts_are_told),
        CASE(one_shared_name_does_not_make_two_classes_one),
        CASE(a_numbered_class_goes_by_its_name_and_gains_the_pupils_names),
        CASE(a_new_class_whose_name_is_taken_gets_a_number),
        CASE(a_child_who_is_here_twice_has_each_hand_once),
        CASE(a_deleted_pupil_stays_out_and_no_namesake_gets_their_hands),
        CASE(a_new_namesake_of_a_deleted_pupil_is_added),
        CASE(a_child_who_is_added_again_merges_as_any_other),
        CASE(a_deleted_class_stays_out_until_it_is_imported_again),
        CASE(next_years_class_is_not_last_years),
        CASE(the_other_devices_deletions_and_renamings_change_nothing),
        CASE(what_belongs_to_one_device_stays_there),
        CASE(the_hands_of_a_task_add_up),
        CASE(a_limit_refuses_the_whole_merge),
        CASE(a_card_that_fills_at_any_write_leaves_all_or_nothing),
        CASE(a_hand_that_has_gone_missing_here_is_repaired_first),
        CASE(files_of_format_1_count_once_for_each_device),
        CASE(an_old_file_of_this_device_adds_nothing_whatever_was_renamed_since),
        CASE(a_passed_hand_of_format_1_tells_nothing_about_who_is_who),
        CASE(devices_that_were_restored_from_one_file_keep_their_names_and_add_up),
        CASE(one_id_with_two_names_is_told_as_a_doubt),
        CASE(attempts_in_a_contest_that_the_other_device_has_replaced_are_told_once),
        CASE(a_deleted_pupil_stays_out_with_other_accents_or_order),
        CASE(a_deleted_pupil_stays_out_with_a_middle_name_and_an_heir_to_a_number_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
