/* The rules of Practice and Sprint, as docs/playing.md states them. */
#include "unit.h"

#include "modes/solo.h"
#include "taps.h"

static struct dealer dealer;
static struct random deals;
static struct progress progress;
static struct solo solo;
static int64_t now;

static int set_up(void **state __attribute__((unused)))
{
    dealer = dealer_of_rules(&RULES_CLASSIC);
    deals = random_from_seed(1);
    progress = progress_start();
    progress.taught = true;
    return 0;
}

static void start(enum mode mode, int level)
{
    solo = (struct solo){.mode = mode, .dealing = {&dealer, &deals, level}};
    solo_start(&solo, &progress, now);
}

static void deal(struct hand hand)
{
    solo_deal(&solo, &hand, now);
}

static struct events press(int verb)
{
    return solo_act(&solo, &progress, (struct action){verb}, now);
}

static struct events tap(struct taps taps)
{
    struct events events = {0};
    for (int i = 0; i < taps.count; i++)
        events = solo_act(&solo, &progress, taps.all[i], now);
    return events;
}

static struct events move(int first, enum operation operation, int second)
{
    return tap((struct taps){
        3, {{VERB_CARD, first}, {VERB_OPERATION, (int)operation}, {VERB_CARD, second}}});
}

static struct events pass_time(int64_t time)
{
    now += time;
    return solo_advance(&solo, &progress, now);
}

static enum outcome outcome_of(struct events events)
{
    return only_event(events, EVENT_HAND_OVER, NO_SEAT).attempt.outcome;
}

/* Wins the hand, and waits for the next. */
static enum outcome win(void)
{
    struct events events = tap(taps_to_win(&solo.play));
    only_event(events, EVENT_WON, NO_SEAT);
    pass_time(NEWS_DURATION);
    return outcome_of(events);
}

static enum outcome skip_hand(void)
{
    struct events events = press(VERB_NEW_CARDS);
    pass_time(0);
    return outcome_of(events);
}

static void let_the_hint_play(void)
{
    only_event(press(VERB_HINT), EVENT_HINTED, NO_SEAT);
    assert_int_equal(solo.play.advice, ADVICE_AIM);
    only_event(press(VERB_HINT), EVENT_HINTED, NO_SEAT);
    assert_int_equal(solo.play.advice, ADVICE_STEP);
    only_event(press(VERB_HINT), EVENT_MOVED, NO_SEAT);
}

static int level_of_hand(void)
{
    return levels_of_hand(&dealer.levels, &solo.play.board.hand);
}

static int cards_left(void)
{
    return board_cards_left(&solo.play.board);
}

TEST(practice_gives_10_points_alone_5_after_a_hint_and_none_after_a_played_step)
{
    start(MODE_PRACTICE, 1);
    assert_int_equal(win(), OUTCOME_ALONE);
    assert_int_equal(solo.score, 10);
    press(VERB_HINT);
    assert_int_equal(win(), OUTCOME_HELPED);
    assert_int_equal(solo.score, 15);
    let_the_hint_play();
    press(VERB_RESET);
    assert_int_equal(win(), OUTCOME_MISSED);
    assert_int_equal(solo.score, 15);
}

TEST(practice_is_untimed_and_keeps_its_score_for_the_next_visit)
{
    start(MODE_PRACTICE, 1);
    assert_int_equal(pass_time(10 * SPRINT_DURATION).count, 0);
    win();
    start(MODE_PRACTICE, 1);
    assert_int_equal(solo.score, 10);
}

TEST(a_wrong_end_costs_nothing_and_the_cards_go_back)
{
    start(MODE_PRACTICE, 1);
    struct events events = tap(taps_to_go_wrong(&solo.play));
    only_event(events, EVENT_WRONG, NO_SEAT);
    assert_false(events_have(&events, EVENT_HAND_OVER));
    pass_time(NEWS_DURATION - 1);
    assert_int_equal(cards_left(), 1);
    pass_time(1);
    assert_int_equal(cards_left(), 4);
    assert_int_equal(win(), OUTCOME_ALONE);
    assert_int_equal(solo.score, 10);
}

TEST(a_remainder_and_a_division_by_zero_are_refused)
{
    start(MODE_PRACTICE, 1);
    deal(HAND(3, 3, 8, 6));
    only_event(move(2, OPERATION_DIV, 0), EVENT_REMAINDER, NO_SEAT);
    only_event(move(0, OPERATION_SUB, 1), EVENT_MOVED, NO_SEAT);
    only_event(move(2, OPERATION_DIV, 0), EVENT_ZERO, NO_SEAT);
    assert_int_equal(cards_left(), 3);
}

TEST(undo_takes_back_one_step_and_reset_takes_back_all)
{
    start(MODE_PRACTICE, 1);
    assert_int_equal(press(VERB_UNDO).count, 0);
    move(0, OPERATION_ADD, 1);
    move(2, OPERATION_ADD, 3);
    only_event(press(VERB_UNDO), EVENT_TAKEN_BACK, NO_SEAT);
    assert_int_equal(cards_left(), 3);
    move(2, OPERATION_ADD, 3);
    only_event(press(VERB_RESET), EVENT_TAKEN_BACK, NO_SEAT);
    assert_int_equal(cards_left(), 4);
}

TEST(the_lesson_comes_until_a_hand_is_won_and_says_nothing_of_the_child)
{
    progress.taught = false;
    start(MODE_PRACTICE, SETTING_AUTO);
    assert_true(solo.in_lesson);
    assert_int_equal(skip_hand(), OUTCOME_PASSED);
    start(MODE_PRACTICE, SETTING_AUTO);
    assert_true(solo.in_lesson);
    assert_int_equal(win(), OUTCOME_PASSED);
    assert_int_equal(progress.ladder.rung, 0);
    start(MODE_PRACTICE, SETTING_AUTO);
    assert_false(solo.in_lesson);
}

TEST(auto_climbs_with_wins_and_falls_with_a_skip_that_costs_no_points)
{
    start(MODE_PRACTICE, SETTING_AUTO);
    assert_int_equal(level_of_hand(), 1);
    for (int i = 0; i < 4; i++)
        win();
    assert_int_equal(level_of_hand(), 3);
    assert_int_equal(skip_hand(), OUTCOME_MISSED);
    assert_int_equal(level_of_hand(), 2);
    assert_int_equal(progress_level(&progress), 2);
    assert_int_equal(solo.score, 40);
}

TEST(a_level_that_the_teacher_fixed_beats_the_chosen_one)
{
    progress_fix_level(&progress, 4);
    start(MODE_PRACTICE, 2);
    win();
    assert_int_equal(level_of_hand(), 4);
}

TEST(a_missed_hand_comes_back_in_practice_but_not_in_a_sprint)
{
    progress.comebacks[progress.comeback_count++] = (struct comeback){HAND(2, 4, 8, 10), 0, 24};
    start(MODE_SPRINT, 1);
    assert_false(solo.is_comeback);
    start(MODE_PRACTICE, 1);
    assert_true(solo.is_comeback);
    assert_int_equal(catalogue_number(&solo.play.board.hand),
                     catalogue_number(&progress.comebacks[0].hand));
}

TEST(no_way_wins_a_hand_that_has_none_and_halves_any_other)
{
    start(MODE_PRACTICE, 1);
    deal(HAND(1, 1, 1, 1));
    only_event(press(VERB_NO_WAY), EVENT_NO_WAY, NO_SEAT);
    assert_int_equal(solo.score, 10);
    deal(HAND(1, 2, 3, 4));
    only_event(press(VERB_NO_WAY), EVENT_KEEP_TRYING, NO_SEAT);
    win();
    assert_int_equal(solo.score, 15);
}

TEST(the_classic_deal_has_hands_with_no_way_and_says_so_after_a_skip)
{
    start(MODE_PRACTICE, 1);
    solo.deals_any = true;
    int without_a_way = 0;
    for (int i = 0; i < 200; i++) {
        bool has_no_way = level_of_hand() == NO_LEVEL;
        press(VERB_NEW_CARDS);
        struct events events = pass_time(0);
        assert_int_equal(events_have(&events, EVENT_HAD_NO_WAY), has_no_way);
        without_a_way += has_no_way;
    }
    assert_in_range(without_a_way, 20, 60);
}

TEST(a_sprint_counts_the_hands_of_two_minutes_but_none_that_the_hint_played)
{
    int64_t end = now + 120 * SECOND;
    start(MODE_SPRINT, 1);
    win();
    press(VERB_HINT);
    win();
    let_the_hint_play();
    win();
    assert_int_equal(skip_hand(), OUTCOME_PASSED);
    only_event(pass_time(end - now - 1), EVENT_TICK, NO_SEAT);
    only_event(pass_time(1), EVENT_FINISHED, NO_SEAT);
    assert_int_equal(solo.solved, 2);
    assert_int_equal(solo.skipped, 1);
    assert_true(solo.is_best);
    assert_int_equal(progress.sprint_best, 2);
}

TEST(a_sprint_that_only_equals_the_best_changes_no_progress)
{
    progress.score = 70;
    progress.sprint_best = 1;
    start(MODE_SPRINT, SETTING_AUTO);
    win();
    pass_time(SPRINT_DURATION);
    assert_false(solo.is_best);
    assert_int_equal(solo.score, 10);
    assert_int_equal(progress.score, 70);
    assert_int_equal(progress.ladder.rung, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(
            practice_gives_10_points_alone_5_after_a_hint_and_none_after_a_played_step, set_up),
        cmocka_unit_test_setup(practice_is_untimed_and_keeps_its_score_for_the_next_visit, set_up),
        cmocka_unit_test_setup(a_wrong_end_costs_nothing_and_the_cards_go_back, set_up),
        cmocka_unit_test_setup(a_remainder_and_a_division_by_zero_are_refused, set_up),
        cmocka_unit_test_setup(undo_takes_back_one_step_and_reset_takes_back_all, set_up),
        cmocka_unit_test_setup(the_lesson_comes_until_a_hand_is_won_and_says_nothing_of_the_child,
                               set_up),
        cmocka_unit_test_setup(auto_climbs_with_wins_and_falls_with_a_skip_that_costs_no_points,
                               set_up),
        cmocka_unit_test_setup(a_level_that_the_teacher_fixed_beats_the_chosen_one, set_up),
        cmocka_unit_test_setup(a_missed_hand_comes_back_in_practice_but_not_in_a_sprint, set_up),
        cmocka_unit_test_setup(no_way_wins_a_hand_that_has_none_and_halves_any_other, set_up),
        cmocka_unit_test_setup(the_classic_deal_has_hands_with_no_way_and_says_so_after_a_skip,
                               set_up),
        cmocka_unit_test_setup(
            a_sprint_counts_the_hands_of_two_minutes_but_none_that_the_hint_played, set_up),
        cmocka_unit_test_setup(a_sprint_that_only_equals_the_best_changes_no_progress, set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
