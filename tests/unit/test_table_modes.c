/* The rules of Race, Fair, Together and Buzzer, as docs/playing.md states them. */
#include "unit.h"

#include "base/util.h"
#include "game/solver.h"
#include "modes/table/match.h"
#include "taps.h"

static struct dealer dealer;
static struct random deals;
static struct match match;
static struct seat *const seats = match.seats;
static int64_t now;

static int set_up(void **state __attribute__((unused)))
{
    dealer = dealer_of_rules(&RULES_CLASSIC);
    deals = random_from_seed(1);
    return 0;
}

static struct events press(int seat, int verb)
{
    return match_act(&match, (struct action){verb, 0, seat, now}, now);
}

static struct events pass_time(int64_t time)
{
    now += time;
    return match_advance(&match, now);
}

static struct events end_phase(void)
{
    assert_true(match.phase_end != NEVER);
    return pass_time(match.phase_end - now);
}

static void assert_phase_lasts(enum phase phase, int64_t time)
{
    pass_time(time - 1);
    assert_int_equal(match.phase, phase);
    pass_time(1);
    assert_int_not_equal(match.phase, phase);
}

static void sit_down(const struct match_game *game, int players, int level)
{
    match = (struct match){.game = game,
                           .dealing = {&dealer, &deals, level},
                           .seat_count = SEAT_MAX,
                           .answer_time = 20 * SECOND};
    match_init(&match);
    for (int seat = 0; seat < players; seat++)
        press(seat, VERB_JOIN);
}

static void begin(void)
{
    assert_int_equal(match.phase, PHASE_JOINING);
    press(0, VERB_BEGIN);
    assert_phase_lasts(PHASE_COUNTDOWN, 3 * SECOND);
}

static void start(const struct match_game *game, int players, int level)
{
    sit_down(game, players, level);
    begin();
}

static void start_buzzer(struct hand hand)
{
    start(&buzzer_game, 2, 1);
    match_deal(&match, &hand, now);
}

static struct events tap(int seat, struct taps taps, int64_t touched_at)
{
    struct events events = {0};
    for (int i = 0; i < taps.count; i++) {
        taps.all[i].seat = seat;
        taps.all[i].time = touched_at;
        events = match_act(&match, taps.all[i], now);
    }
    return events;
}

static struct events win_at(int seat, int64_t touched_at)
{
    return tap(seat, taps_to_win(&seats[seat].play), touched_at);
}

/* Wins one of the seat's own hands after this much thought, and waits for the next. */
static void win_after(int seat, int seconds)
{
    pass_time(seconds * SECOND);
    only_event(win_at(seat, now), EVENT_WON, seat);
    pass_time(NEWS_DURATION);
}

static void let_the_hint_play(int seat)
{
    press(seat, VERB_HINT);
    press(seat, VERB_HINT);
    only_event(press(seat, VERB_HINT), EVENT_MOVED, seat);
}

static void buzz(int seat)
{
    press(seat, VERB_BUZZ);
    only_event(end_phase(), EVENT_BUZZED, seat);
}

static int level_of_hand(int seat)
{
    return levels_of_hand(&dealer.levels, &seats[seat].play.board.hand);
}

static enum outcome outcome_of(struct events events, int seat)
{
    return only_event(events, EVENT_HAND_OVER, seat).attempt.outcome;
}

TEST(a_race_is_ten_shared_hands_of_10_points_each)
{
    start(&race_game, 2, 1);
    for (int hand = 1; hand <= 10; hand++) {
        assert_int_equal(match.hand_number, hand);
        assert_memory_equal(&seats[0].play.board.hand, &seats[1].play.board.hand,
                            sizeof(struct hand));
        int winner = hand > 7;
        press(1 - winner, VERB_CARD);
        only_event(win_at(winner, now), EVENT_WON, winner);
        struct events events = end_phase();
        assert_int_equal(outcome_of(events, winner), OUTCOME_ALONE);
        assert_int_equal(outcome_of(events, 1 - winner), OUTCOME_PASSED);
        assert_true(board_is_won(&seats[1 - winner].play.board, &match.rules));
        events = end_phase();
        assert_int_equal(events_have(&events, EVENT_FINISHED), hand == 10);
    }
    assert_int_equal(match.phase, PHASE_RESULTS);
    assert_int_equal(seats[0].score, 70);
    assert_int_equal(seats[1].score, 30);
    assert_int_equal(match_leaders(&match), 1 << 0);
}

TEST(finishes_of_one_instant_share_a_race_s_points_rounded_down)
{
    start(&race_game, 4, 1);
    for (int seat = 0; seat < 3; seat++)
        win_at(seat, now);
    assert_int_equal(win_at(3, now + 1).count, 0);
    for (int seat = 0; seat < 4; seat++)
        assert_int_equal(seats[seat].score, seat < 3 ? 3 : 0);
}

TEST(the_earlier_touch_wins_a_race_though_it_arrives_later)
{
    start(&race_game, 2, 1);
    win_at(0, now);
    win_at(1, now - MILLISECOND);
    assert_int_equal(seats[0].score, 0);
    assert_int_equal(seats[1].score, 10);
}

TEST(passing_needs_everybody_and_is_a_miss_for_each)
{
    start(&race_game, 2, 1);
    press(0, VERB_PASS);
    assert_int_equal(pass_time(20 * SECOND).count, 0);
    press(1, VERB_PASS);
    struct events events = pass_time(0);
    assert_int_equal(match.phase, PHASE_SHOWING);
    assert_int_equal(outcome_of(events, 0), OUTCOME_MISSED);
    assert_int_equal(outcome_of(events, 1), OUTCOME_MISSED);
    assert_int_equal(match_leaders(&match), 0);
}

TEST(a_seat_that_is_idle_for_45_seconds_gets_ten_more_to_object)
{
    start(&race_game, 2, 1);
    pass_time(45 * SECOND);
    press(0, VERB_PASS);
    assert_phase_lasts(PHASE_OPEN, 10 * SECOND);
}

TEST(ending_without_an_idle_seat_takes_a_second_press)
{
    start(&race_game, 2, 1);
    pass_time(45 * SECOND);
    press(NO_SEAT, VERB_PAUSE);
    press(0, VERB_END);
    assert_int_equal(pass_time(10 * SECOND).count, 0);
    only_event(press(0, VERB_END), EVENT_FINISHED, NO_SEAT);
}

TEST(fair_goes_to_the_first_with_five_hands_and_levels_carry_into_a_rematch)
{
    start(&fair_game, 2, 1);
    const int levels[] = {1, 3, 5, 5, 5}; /* A lead of two hands adds two levels. */
    for (int i = 0; i < 5; i++) {
        assert_int_equal(match.phase, PHASE_OPEN);
        win_after(0, 15);
        assert_int_equal(seats[0].level, levels[i]);
    }
    assert_int_equal(match.phase, PHASE_RESULTS);
    assert_int_equal(match_leaders(&match), 1 << 0);
    press(0, VERB_REMATCH);
    press(1, VERB_REMATCH);
    pass_time(0);
    end_phase();
    assert_int_equal(seats[0].hands, 0);
    assert_int_equal(level_of_hand(0), 5);
    assert_int_equal(level_of_hand(1), 1);
}

TEST(fair_answers_a_quick_hand_with_two_levels_and_gives_the_other_seat_a_free_aim)
{
    start(&fair_game, 2, 1);
    assert_false(seats[1].play.given_aim);
    win_after(0, 8);
    assert_int_equal(level_of_hand(0), 3);
    assert_false(seats[0].play.given_aim);
    assert_true(seats[1].play.given_aim);
    assert_int_equal(outcome_of(win_at(1, now), 1), OUTCOME_ALONE);
    assert_int_equal(seats[1].score, 10);
}

TEST(fair_doubts_a_quick_hand_from_a_seat_on_easier_hands)
{
    sit_down(&fair_game, 2, 1);
    press(1, VERB_SEAT_LEVEL);
    begin();
    assert_int_equal(level_of_hand(1), 2);
    win_after(0, 6);
    assert_int_equal(seats[0].level, 1);
    win_after(0, 5);
    assert_int_equal(seats[0].level, 3);
}

TEST(fair_takes_two_levels_from_a_slow_seat_that_trails_by_two)
{
    start(&fair_game, 2, 4);
    for (int i = 0; i < 3; i++)
        win_after(0, 15);
    win_after(1, 0);
    assert_int_equal(level_of_hand(1), 2);
}

TEST(fair_leaves_a_level_that_the_teacher_fixed)
{
    start(&fair_game, 2, 2);
    seats[0].keeps_level = true;
    win_after(0, 1);
    assert_int_equal(level_of_hand(0), 2);
}

TEST(a_hand_that_the_hint_played_does_not_count_in_fair_or_together)
{
    for (int i = 0; i < 2; i++) {
        start(i == 0 ? &fair_game : &together_game, 2, 1);
        let_the_hint_play(0);
        assert_int_equal(outcome_of(win_at(0, now), 0), OUTCOME_MISSED);
        press(1, VERB_HINT);
        assert_int_equal(outcome_of(win_at(1, now), 1), OUTCOME_HELPED);
        assert_int_equal(seats[0].hands, 0);
        assert_int_equal(seats[1].hands, 1);
    }
}

TEST(together_asks_five_hands_for_each_starter_and_a_latecomer_helps)
{
    start(&together_game, 2, 1);
    press(2, VERB_JOIN);
    assert_int_equal(match.goal, 10);
    for (int i = 0; i < 9; i++)
        win_after(i < 7 ? 0 : 2, 1);
    assert_int_equal(match.phase, PHASE_OPEN);
    assert_int_equal(level_of_hand(0), 1);
    win_at(1, now);
    only_event(pass_time(NEWS_DURATION), EVENT_FINISHED, NO_SEAT);
    assert_int_equal(match.piece_count, 10);
}

TEST(together_on_auto_moves_each_seat_s_own_level)
{
    start(&together_game, 2, SETTING_AUTO);
    win_after(0, 1);
    win_after(0, 1);
    assert_int_equal(level_of_hand(0), 2);
    assert_int_equal(seats[1].level, 1);
    assert_false(seats[1].play.given_aim);
}

TEST(buzzer_deals_one_whole_deck_and_passes_a_hand_after_a_minute)
{
    start(&buzzer_game, 2, 1);
    bool seen[RANK_MAX + 1][SUIT_COUNT] = {0};
    for (int hand = 0; hand < 13; hand++) {
        assert_int_equal(match.hand.count, 4);
        for (const struct card *card = match.hand.cards; card < match.hand.cards + 4; card++) {
            assert_false(seen[card->rank][card->suit]);
            seen[card->rank][card->suit] = true;
        }
        assert_phase_lasts(PHASE_OPEN, 60 * SECOND);
        end_phase();
    }
    assert_int_equal(match.phase, PHASE_RESULTS);
}

TEST(only_the_first_finger_on_a_buzzer_may_play)
{
    start_buzzer(HAND(1, 2, 3, 4));
    assert_int_equal(press(1, VERB_CARD).count, 0);
    press(0, VERB_BUZZ);
    match_act(&match, (struct action){VERB_BUZZ, 0, 1, now - MILLISECOND}, now);
    only_event(end_phase(), EVENT_BUZZED, 1);
    assert_int_equal(press(0, VERB_CARD).count, 0);
    assert_int_equal(outcome_of(win_at(1, now), 1), OUTCOME_ALONE);
    assert_int_equal(seats[1].score, 10);
    assert_int_equal(match.phase, PHASE_SHOWING);
}

TEST(a_lot_decides_between_buzzes_of_one_instant)
{
    int wins = 0;
    for (int i = 0; i < 100; i++) {
        start(&buzzer_game, 2, 1);
        press(0, VERB_BUZZ);
        press(1, VERB_BUZZ);
        wins += end_phase().all[0].seat == 0;
    }
    assert_in_range(wins, 35, 65);
}

TEST(a_right_call_of_no_way_takes_the_buzzer_s_points)
{
    start_buzzer(HAND(1, 1, 1, 1));
    buzz(0);
    only_event(press(0, VERB_NO_WAY), EVENT_NO_WAY, 0);
    assert_int_equal(seats[0].score, 10);
}

TEST(a_wrong_end_or_a_wrong_call_puts_a_seat_out_of_the_hand)
{
    start_buzzer(HAND(1, 2, 3, 4));
    buzz(0);
    only_event(tap(0, taps_to_go_wrong(&seats[0].play), now), EVENT_WRONG, 0);
    assert_true(seats[0].locked_out);
    assert_int_equal(match.phase, PHASE_OPEN);
    buzz(1);
    struct events events = press(1, VERB_NO_WAY);
    only_event(events, EVENT_KEEP_TRYING, 1);
    assert_int_equal(outcome_of(events, 0), OUTCOME_MISSED);
    assert_int_equal(outcome_of(events, 1), OUTCOME_MISSED);
    end_phase();
    assert_false(seats[0].locked_out || seats[1].locked_out);
    assert_int_equal(seats[0].score + seats[1].score, 0);
}

TEST(the_buzzer_runs_out_after_20_seconds_even_in_a_pause)
{
    start_buzzer(HAND(1, 2, 3, 4));
    buzz(0);
    pass_time(5 * SECOND);
    press(NO_SEAT, VERB_PAUSE);
    assert_phase_lasts(PHASE_CLAIMED, 15 * SECOND);
    assert_true(seats[0].locked_out);
    pass_time(100 * SECOND);
    press(1, VERB_RESUME);
    assert_phase_lasts(PHASE_OPEN, 60 * SECOND);
}

TEST(under_other_rules_buzzer_deals_by_them_and_one_hand_in_five_has_no_way)
{
    const struct rules sets[] = {
        {4, 13, 2, .target = 24}, {3, 9, 4, .target = 24}, {2, 9, 2, .target = 10}};
    for (int i = 0; i < LENGTH(sets); i++) {
        dealer = dealer_of_rules(&sets[i]);
        int without = 0;
        for (int hand = 0; hand < 500; hand++) {
            start(&buzzer_game, 2, 1);
            assert_int_equal(match.hand.count, sets[i].cards);
            for (int card = 0; card < match.hand.count; card++)
                assert_in_range(match.hand.cards[card].rank, 1, sets[i].top_rank);
            without += !solver_can_win(&seats[0].play.board, &sets[i]);
        }
        assert_in_range(without, 75, 125);
    }
}

TEST(the_leader_of_a_race_reaches_the_flag_with_the_last_hand_and_nobody_goes_back)
{
    start(&race_game, 2, 1);
    float shares[2] = {0};
    for (int hand = 1; hand <= 10; hand++) {
        assert_true(shares[0] < 1);
        win_at(hand % 3 == 0, now);
        for (int phase = 0; phase < 3; phase++) {
            for (int seat = 0; seat < 2; seat++) {
                assert_true(match_share(&match, seat) >= shares[seat]);
                shares[seat] = match_share(&match, seat);
            }
            if (phase < 2)
                end_phase();
        }
    }
    assert_true(shares[0] == 1 && shares[1] < 0.5F);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_race_is_ten_shared_hands_of_10_points_each, set_up),
        cmocka_unit_test_setup(finishes_of_one_instant_share_a_race_s_points_rounded_down, set_up),
        cmocka_unit_test_setup(the_earlier_touch_wins_a_race_though_it_arrives_later, set_up),
        cmocka_unit_test_setup(passing_needs_everybody_and_is_a_miss_for_each, set_up),
        cmocka_unit_test_setup(a_seat_that_is_idle_for_45_seconds_gets_ten_more_to_object, set_up),
        cmocka_unit_test_setup(ending_without_an_idle_seat_takes_a_second_press, set_up),
        cmocka_unit_test_setup(
            fair_goes_to_the_first_with_five_hands_and_levels_carry_into_a_rematch, set_up),
        cmocka_unit_test_setup(
            fair_answers_a_quick_hand_with_two_levels_and_gives_the_other_seat_a_free_aim, set_up),
        cmocka_unit_test_setup(fair_doubts_a_quick_hand_from_a_seat_on_easier_hands, set_up),
        cmocka_unit_test_setup(fair_takes_two_levels_from_a_slow_seat_that_trails_by_two, set_up),
        cmocka_unit_test_setup(fair_leaves_a_level_that_the_teacher_fixed, set_up),
        cmocka_unit_test_setup(a_hand_that_the_hint_played_does_not_count_in_fair_or_together,
                               set_up),
        cmocka_unit_test_setup(together_asks_five_hands_for_each_starter_and_a_latecomer_helps,
                               set_up),
        cmocka_unit_test_setup(together_on_auto_moves_each_seat_s_own_level, set_up),
        cmocka_unit_test_setup(buzzer_deals_one_whole_deck_and_passes_a_hand_after_a_minute,
                               set_up),
        cmocka_unit_test_setup(
            under_other_rules_buzzer_deals_by_them_and_one_hand_in_five_has_no_way, set_up),
        cmocka_unit_test_setup(
            the_leader_of_a_race_reaches_the_flag_with_the_last_hand_and_nobody_goes_back, set_up),
        cmocka_unit_test_setup(only_the_first_finger_on_a_buzzer_may_play, set_up),
        cmocka_unit_test_setup(a_lot_decides_between_buzzes_of_one_instant, set_up),
        cmocka_unit_test_setup(a_right_call_of_no_way_takes_the_buzzer_s_points, set_up),
        cmocka_unit_test_setup(a_wrong_end_or_a_wrong_call_puts_a_seat_out_of_the_hand, set_up),
        cmocka_unit_test_setup(the_buzzer_runs_out_after_20_seconds_even_in_a_pause, set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
