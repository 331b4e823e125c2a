/* The rules of Class, as docs/playing.md states them. */
#include "unit.h"

#include "modes/class/classroom.h"
#include "taps.h"

static struct dealer dealer;
static struct random deals;
static struct classroom room;
static int64_t now;
static struct hand eleven_ways;

static int set_up(void **state __attribute__((unused)))
{
    dealer = dealer_of_rules(&RULES_CLASSIC);
    deals = random_from_seed(1);
    static const struct hand_list no_list;
    room = (struct classroom){.dealing = {&dealer, &deals, SETTING_AUTO}, .list = &no_list};
    classroom_start(&room, now);
    eleven_ways = HAND(2, 4, 8, 10);
    classroom_deal(&room, &eleven_ways, now, now);
    return 0;
}

static struct events press(int verb, int argument)
{
    return classroom_act(&room, (struct action){verb, argument}, now);
}

static void pass_time(int64_t time)
{
    now += time;
    classroom_advance(&room, now);
}

static struct events tap(struct taps taps)
{
    struct events events = {0};
    for (int i = 0; i < taps.count; i++)
        events = classroom_act(&room, taps.all[i], now);
    return events;
}

static void try_a_way(void)
{
    press(VERB_TRY, 0);
    only_event(tap(taps_to_win(&room.play)), EVENT_WON, NO_SEAT);
}

static bool has_first_hand(void)
{
    return hands_have_same_ranks(&room.round.hand, &eleven_ways);
}

TEST(a_child_s_way_is_new_once_and_then_names_its_tile)
{
    try_a_way();
    assert_true(room.was_new);
    try_a_way();
    assert_false(room.was_new);
    assert_int_equal(room.highlight, 0);
    assert_int_equal(room.round.count, 1);
}

TEST(tapping_a_card_starts_a_try_and_a_wrong_end_adds_no_tile)
{
    only_event(tap(taps_to_go_wrong(&room.play)), EVENT_WRONG, NO_SEAT);
    assert_true(room.trying);
    assert_int_equal(room.round.count, 0);
}

TEST(nothing_moves_on_by_itself_even_when_the_timer_runs_out)
{
    room.chosen_seconds = 30;
    pass_time(0);
    try_a_way();
    pass_time(3600 * SECOND);
    assert_true(has_first_hand());
    assert_int_equal(room.round.count, 1);
    assert_int_equal(board_cards_left(&room.play.board), 4);
}

TEST(the_remote_shows_every_way_a_step_at_a_time_and_then_deals)
{
    for (int way = 1; way <= 11; way++) {
        only_event(press(VERB_FORWARD, 0), EVENT_MOVED, NO_SEAT);
        only_event(press(VERB_FORWARD, 0), EVENT_MOVED, NO_SEAT);
        only_event(press(VERB_FORWARD, 0), EVENT_WON, NO_SEAT);
        assert_int_equal(room.round.count, way);
    }
    assert_int_equal(press(VERB_SHOW, 0).count, 0);
    assert_int_equal(only_event(press(VERB_FORWARD, 0), EVENT_HAND_OVER, NO_SEAT).attempt.outcome,
                     OUTCOME_PASSED);
    assert_false(has_first_hand());
}

TEST(a_child_may_finish_the_way_that_is_being_shown)
{
    press(VERB_SHOW, 0);
    press(VERB_TRY, 0);
    struct expression way = room.round.entries[0].expression;
    for (int step = 0; step < 3; step++) {
        struct move move = board_next_move(&room.play.board, &way);
        press(VERB_CARD, move.first);
        press(VERB_OPERATION, (int)move.operation);
        press(VERB_CARD, move.second);
    }
    assert_true(room.was_new);
    assert_int_equal(room.round.count, 1);
    assert_int_equal(only_event(press(VERB_NEXT, 0), EVENT_HAND_OVER, NO_SEAT).attempt.outcome,
                     OUTCOME_ALONE);
}

TEST(the_remote_hides_a_step_and_then_goes_back_to_the_last_hand_as_it_was)
{
    try_a_way();
    press(VERB_NEXT, 0);
    press(VERB_SHOW, 0);
    press(VERB_BACKWARD, 0);
    assert_int_equal(room.round.count, 0);
    assert_false(has_first_hand());
    press(VERB_BACKWARD, 0);
    press(VERB_PREVIOUS, 0); /* Only one hand is remembered. */
    assert_true(has_first_hand());
    assert_int_equal(room.round.count, 1);
}

TEST(a_new_level_or_new_rules_deal_again)
{
    room.dealing.level = 5;
    pass_time(0);
    assert_int_equal(levels_of_hand(&dealer.levels, &room.round.hand), 5);
    struct rules rules = RULES_CLASSIC;
    rules.cards = 3;
    dealer = dealer_of_rules(&rules);
    pass_time(0);
    press(VERB_PREVIOUS, 0);
    assert_int_equal(room.round.hand.count, 3);
}

TEST(points_are_taken_back_one_by_one_and_last_until_teams_are_off)
{
    press(VERB_TEAMS, 2);
    press(VERB_POINT, 1);
    press(VERB_POINT, 1);
    press(VERB_POINT, 0);
    press(VERB_UNDO_POINT, 0);
    press(VERB_NEXT, 0);
    press(VERB_TEAMS, 6);
    assert_int_equal(room.teams.points[0], 0);
    assert_int_equal(room.teams.points[1], 2);
    press(VERB_TEAMS, 0);
    assert_int_equal(room.teams.points[1], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_child_s_way_is_new_once_and_then_names_its_tile, set_up),
        cmocka_unit_test_setup(tapping_a_card_starts_a_try_and_a_wrong_end_adds_no_tile, set_up),
        cmocka_unit_test_setup(nothing_moves_on_by_itself_even_when_the_timer_runs_out, set_up),
        cmocka_unit_test_setup(the_remote_shows_every_way_a_step_at_a_time_and_then_deals, set_up),
        cmocka_unit_test_setup(a_child_may_finish_the_way_that_is_being_shown, set_up),
        cmocka_unit_test_setup(
            the_remote_hides_a_step_and_then_goes_back_to_the_last_hand_as_it_was, set_up),
        cmocka_unit_test_setup(a_new_level_or_new_rules_deal_again, set_up),
        cmocka_unit_test_setup(points_are_taken_back_one_by_one_and_last_until_teams_are_off,
                               set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
