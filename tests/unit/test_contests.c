/* What the records keep of contests, on one device and after merging several. */
#include "records/contests.h"

#include <stdlib.h>
#include <unistd.h>

#include "records/db/facts.h"
#include "records/records.h"
#include "schoolroom.h"
#include "unit.h"

static struct message message;
static int64_t class, parts;

static void open_contest(struct store *store, int hands)
{
    struct contest terms = {0, RULES_CLASSIC, hands, 300};
    assert_true(contests_open(store, &terms, &message));
}

/* Each character is a hand: a digit for one solved in that many seconds, or - for one passed. */
static void attempt(struct store *store, int number, const char *hands)
{
    struct progress progress = progress_start();
    assert_true(contests_start_attempt(store, class + number, ++parts, 7, &message));
    for (int i = 0; hands[i]; i++) {
        bool passed = hands[i] == '-';
        struct played played =
            played_hand(class + number, "1 2 3 4", passed ? OUTCOME_PASSED : OUTCOME_ALONE);
        played.mode = MODE_CONTEST;
        played.part = parts;
        played.step = i + 1;
        played.attempt.milliseconds = 1000 * (passed ? 10 : hands[i] - '0');
        assert_true(records_add_hand(store, &played, &progress, &message));
    }
}

/* Returns text like "open 1:#2=3/12 2:#1=1/4F1 #3": places, numbers, hands, seconds and finals. */
static struct phrase told(struct store *store)
{
    struct standings *standings = contests_read_standings(store, &message);
    assert_non_null(standings);
    struct phrase text = phrase_of("%s", standings->contest.is_open ? "open" : "closed");
    for (int i = 0; i < standings->count + standings->waiting; i++) {
        const struct standing *row = &standings->rows[i];
        if (i < standings->count)
            phrase_append(&text, " %d:#%s=%d/%d", row->result.place, row->person.number,
                          row->result.solved, row->result.milliseconds / 1000);
        else
            phrase_append(&text, " #%s", row->person.number);
        if (row->result.final_place)
            phrase_append(&text, "F%d", row->result.final_place);
    }
    if (standings->elsewhere || standings->may_undo)
        phrase_append(&text, standings->may_undo ? " undo" : " elsewhere");
    free(standings);
    return text;
}

#define assert_told(store, words) assert_string_equal(told(store).text, words)

static struct store *school(void)
{
    struct store *store = open_state();
    class = add_class(store, "3B", 4);
    assert_true(write_backup(store, "o", &message));
    return store;
}

/* Backs the device up as `name`, and returns one that has the facts of the files in `letters`. */
static struct store *switched(struct store *store, const char *name, const char *letters)
{
    unlink(name);
    assert_true(write_backup(store, name, &message));
    store_close(store);
    remove_folder(STATE);
    store_close(open_state());
    struct db sum, file;
    db_open(&sum, STATE "/records.db", DB_LIVE);
    for (; *letters; letters++) {
        db_open(&file, phrase_of("%c", *letters).text, DB_FILE);
        assert_true(facts_add(&sum, &file, false));
        db_close(&file);
    }
    assert_int_equal(db_close(&sum), FAULT_NONE);
    return open_state();
}

/* The device becomes b, and is merged with a in both orders and twice over. */
static struct store *merged_as(struct store *store, const char *words)
{
    store = switched(store, "b", "ab");
    assert_told(store, words);
    store = switched(store, "x", "bab");
    assert_told(store, words);
    return store;
}

TEST(standings_go_by_hands_and_then_by_the_time_of_the_last_one_solved)
{
    struct store *store = school();
    assert_refused(contests_read_standings(store, &message), message, CONTEST_NONE);
    open_contest(store, 10);
    attempt(store, 1, "5-1");
    attempt(store, 2, "44---");
    attempt(store, 4, "35");
    assert_told(store, "open 1:#2=2/8 1:#4=2/8 3:#1=2/16 #3");
    attempt(store, 3, "");
    store = reopened(store);
    assert_told(store, "open 1:#2=2/8 1:#4=2/8 3:#1=2/16 4:#3=0/0");
    store_close(store);
}

TEST(a_second_attempt_needs_a_grant_and_replaces_the_first_once_started)
{
    struct store *store = school();
    open_contest(store, 10);
    attempt(store, 1, "111");
    assert_refused(contests_start_attempt(store, class + 1, 99, 0, &message), message,
                   CONTEST_NO_ATTEMPT);
    for (int i = 0; i < 2; i++)
        assert_true(contests_grant_attempt(store, class + 1, &message));
    assert_told(store, "open 1:#1=3/3 #2 #3 #4");
    attempt(store, 1, "-9");
    assert_told(store, "open 1:#1=1/19 #2 #3 #4");
    struct contest_entry entry;
    assert_true(contests_read_entry(store, class + 1, &entry, &message));
    assert_true(entry.round == 2 && entry.draw == 7 && entry.solved_hands == 2 && !entry.may_start);
    store_close(store);
}

TEST(a_mistaken_closing_or_opening_can_be_taken_back)
{
    struct store *store = school();
    open_contest(store, 10);
    attempt(store, 1, "1");
    assert_true(contests_set_open(store, false, &message));
    assert_refused(contests_start_attempt(store, class + 2, 99, 0, &message), message,
                   CONTEST_NO_ATTEMPT);
    open_contest(store, 10);
    assert_told(store, "open #1 #2 #3 #4 undo");
    assert_true(contests_undo(store, &message));
    assert_told(store, "closed 1:#1=1/1 #2 #3 #4");
    assert_true(contests_set_open(store, true, &message));
    attempt(store, 2, "11");
    assert_told(store, "open 1:#2=2/2 2:#1=1/1 #3 #4");
    store_close(store);
}

TEST(separate_openings_are_one_contest_without_the_trial_and_next_years_is_another)
{
    struct store *store = school();
    open_contest(store, 10);
    attempt(store, 4, "1111");
    assert_true(contests_set_open(store, false, &message));
    open_contest(store, 10);
    attempt(store, 1, "5");
    attempt(store, 3, "9");
    store = switched(store, "a", "o");
    open_contest(store, 10);
    attempt(store, 2, "4");
    attempt(store, 3, "22");
    store = merged_as(store, "open 1:#3=2/4 2:#2=1/4 3:#1=1/5 #4");
    assert_true(contests_set_open(store, false, &message));
    store = switched(store, "a", "b");
    store = merged_as(store, "closed 1:#3=2/4 2:#2=1/4 3:#1=1/5 #4");

    open_contest(store, 10);
    attempt(store, 1, "2");
    store = switched(store, "a", "b");
    assert_true(contests_set_open(store, false, &message));
    open_contest(store, 10);
    attempt(store, 2, "3");
    store_close(merged_as(store, "open 1:#1=1/2 2:#2=1/3 #3 #4"));
}

TEST(a_contest_that_was_carried_over_is_one_and_a_granted_attempt_outranks_the_others)
{
    struct store *store = school();
    open_contest(store, 10);
    store = switched(store, "o", "o");
    attempt(store, 1, "11");
    assert_true(contests_grant_attempt(store, class + 1, &message));
    attempt(store, 1, "9");
    store = switched(store, "a", "o");
    attempt(store, 1, "111");
    attempt(store, 2, "3");
    store_close(merged_as(store, "open 1:#2=1/3 2:#1=1/9 #3 #4"));
}

TEST(a_withdrawn_contest_stands_if_it_was_played_on_another_device)
{
    struct store *store = school();
    open_contest(store, 10);
    attempt(store, 1, "1");
    assert_true(contests_set_open(store, false, &message));
    open_contest(store, 10);
    store = switched(store, "o", "o");
    assert_true(contests_undo(store, &message));
    store = switched(store, "a", "o");
    attempt(store, 2, "3");
    store_close(merged_as(store, "open 1:#2=1/3 #1 #3 #4"));
}

TEST(of_contests_on_different_terms_the_most_played_is_shown_whatever_the_counters)
{
    struct store *store = school();
    play_hands(store, class + 4, 30);
    open_contest(store, 5);
    attempt(store, 4, "1111");
    store = switched(store, "a", "o");
    open_contest(store, 10);
    attempt(store, 1, "1");
    attempt(store, 2, "2");
    assert_true(contests_set_open(store, false, &message));
    store_close(merged_as(store, "closed 1:#1=1/1 2:#2=1/2 #3 #4 elsewhere"));
}

TEST(a_final_that_is_played_again_replaces_the_first_on_every_device)
{
    struct store *store = school();
    open_contest(store, 10);
    for (int i = 1; i <= 3; i++)
        attempt(store, i, phrase_of_int(i).text);
    struct finalist first[] = {{class + 1, 3}, {class + 2, 2}, {class + 3, 1}};
    assert_true(contests_save_final(store, first, 3, &message));
    assert_told(store, "open 1:#1=1/1F3 2:#2=1/2F2 3:#3=1/3F1 #4");
    store = switched(store, "a", "a");
    struct finalist second[] = {{class + 1, 2}, {class + 2, 1}};
    assert_true(contests_save_final(store, second, 2, &message));
    store_close(merged_as(store, "open 1:#1=1/1F2 2:#2=1/2F1 3:#3=1/3 #4"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_in_room(standings_go_by_hands_and_then_by_the_time_of_the_last_one_solved),
        cmocka_unit_test_in_room(
            a_second_attempt_needs_a_grant_and_replaces_the_first_once_started),
        cmocka_unit_test_in_room(a_mistaken_closing_or_opening_can_be_taken_back),
        cmocka_unit_test_in_room(
            separate_openings_are_one_contest_without_the_trial_and_next_years_is_another),
        cmocka_unit_test_in_room(
            a_contest_that_was_carried_over_is_one_and_a_granted_attempt_outranks_the_others),
        cmocka_unit_test_in_room(a_withdrawn_contest_stands_if_it_was_played_on_another_device),
        cmocka_unit_test_in_room(
            of_contests_on_different_terms_the_most_played_is_shown_whatever_the_counters),
        cmocka_unit_test_in_room(a_final_that_is_played_again_replaces_the_first_on_every_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
