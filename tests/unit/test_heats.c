/* The hands of a contest are matched in difficulty under every choice of terms. */
#include "game/work/heats.h"

#include <math.h>

#include "game/grade.h"
#include "game/levels.h"
#include "modes/contest.h"
#include "unit.h"

#define AS_ITSELF(target) target

static struct heats heats;

static int number_at(int draw, int step)
{
    struct hand hand = heats_hand(&heats, draw, step);
    return catalogue_number(&hand);
}

static int hands_shared(int a, int b)
{
    int shared = 0;
    for (int i = 0; i < heats.terms.hands; i++) {
        for (int k = 0; k < heats.terms.hands; k++)
            shared += number_at(a, i) == number_at(b, k);
    }
    return shared;
}

/* Every hand that can be dealt is graded, so this holds of any two pupils on any devices. */
static void assert_matched(int solvable)
{
    const struct contest *terms = &heats.terms;
    for (int step = 0; step < terms->hands; step++) {
        double least = INFINITY, most = 0;
        for (int draw = 0; draw < heats.bands[step].count; draw++) {
            struct hand hand = heats_hand(&heats, draw, step);
            double difficulty = grade_difficulty(&hand, &terms->rules);
            least = fmin(least, difficulty);
            most = fmax(most, difficulty);
        }
        assert_true(least > 0 && most > 0 && most - least < 0.145);
    }
    if (solvable >= terms->hands)
        assert_int_equal(hands_shared(12345, 12345), terms->hands);
    if (!heats_are_scarce(terms))
        assert_int_equal(hands_shared(12345, 12346), 0);
}

SWEEP(under_all_rules_each_hand_is_within_the_limit_of_everybody_elses)
{
    static const int targets[] = {FOR_EACH_TARGET(AS_ITSELF)};
    static const int top_ranks[] = {9, 10, RANK_MAX};
    for (int i = 0; i < LENGTH(targets) * 3 * 3 * 3 * 2; i++) {
        struct rules asked = {2 + i % 3,  top_ranks[i / 3 % 3], 2 + i / 9 % 3,
                              i / 27 % 2, targets[i / 54],      (i + i / 54) % 2};
        /* Each count of hands comes up with each of the other choices. */
        struct contest terms = {0, rules_playable(&asked), 5 + (i + i / 54) % 4 * 5, 300};
        heats_plan(&heats, &terms);
        assert_matched(levels_of_rules(&terms.rules).solvable);
    }
}

TEST(the_usual_contest_climbs_and_its_neighbours_share_no_hand)
{
    heats_plan(&heats, &(struct contest){0, RULES_CLASSIC, 10, 300});
    assert_false(heats_are_scarce(&heats.terms));
    for (int later = 1; later < 24; later++)
        assert_int_equal(hands_shared(777, 777 + later), 0);
    for (int step = 1; step < 10; step++) {
        struct hand easier = heats_hand(&heats, 777, step - 1);
        struct hand harder = heats_hand(&heats, 777, step);
        assert_true(grade_difficulty(&easier, &RULES_CLASSIC) <=
                    grade_difficulty(&harder, &RULES_CLASSIC));
    }

    /* Pupils on different devices have unrelated draws. */
    struct random random = random_from_seed(1);
    int shared = 0;
    for (int i = 0; i < 2000; i++)
        shared +=
            hands_shared(random_below(&random, DRAW_LIMIT), random_below(&random, DRAW_LIMIT));
    print_message("Pupils on two devices share %.2f hands in ten.\n", shared / 2000.0);
    assert_in_range(shared, 1, 2000 * 3 / 10);
}

TEST(a_second_attempt_has_other_hands_however_many_have_played_between)
{
    heats_plan(&heats, &(struct contest){0, RULES_CLASSIC, 10, 300});
    for (int wanted = 500; wanted < 800; wanted++)
        assert_int_equal(hands_shared(heats_draw_unlike(&heats, wanted, 500), 500), 0);
}

TEST(rules_with_too_few_hands_give_everybody_the_same_ones_in_turn)
{
    struct contest pairs = {0, {2, RANK_MAX, 4, .target = 24}, 10, 300};
    heats_plan(&heats, &pairs);
    assert_true(heats_are_scarce(&pairs));
    for (int step = 1; step < 10; step++) {
        assert_int_equal(number_at(1, step), number_at(2, step));
        assert_int_not_equal(number_at(1, step), number_at(1, step - 1));
    }
}

static struct events win(struct heat *heat, int64_t now)
{
    struct hand sixes = hand_of_ranks((int[]){6, 6, 6, 6}, 4);
    heat_deal(heat, &sixes, now);
    struct events events = heat_act(heat, (struct action){VERB_CARD, 0}, now);
    for (int slot = 1; slot < 4; slot++) {
        heat_act(heat, (struct action){VERB_OPERATION, OPERATION_ADD}, now);
        events = heat_act(heat, (struct action){VERB_CARD, slot}, now);
    }
    return events;
}

TEST(a_win_counts_up_to_the_last_instant_and_not_after)
{
    struct random random = random_from_seed(1);
    heats_plan(&heats, &(struct contest){0, RULES_CLASSIC, 10, 60});
    for (int late = 0; late <= 1; late++) {
        struct heat heat = {&heats, &random};
        heat_start(&heat, 0);
        assert_int_equal(heat_act(&heat, (struct action){VERB_HINT}, SECOND).count, 0);
        struct events events = win(&heat, 60 * SECOND - (late ? 0 : MILLISECOND));
        assert_int_equal(events_have(&events, EVENT_HAND_OVER), !late);
        events = heat_advance(&heat, 62 * SECOND);
        assert_true(events_have(&events, EVENT_FINISHED));
        assert_int_equal(events_have(&events, EVENT_HAND_OVER), late);
        assert_int_equal(heat.milliseconds, late ? 0 : 59999);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(under_all_rules_each_hand_is_within_the_limit_of_everybody_elses),
        cmocka_unit_test(the_usual_contest_climbs_and_its_neighbours_share_no_hand),
        cmocka_unit_test(a_second_attempt_has_other_hands_however_many_have_played_between),
        cmocka_unit_test(rules_with_too_few_hands_give_everybody_the_same_ones_in_turn),
        cmocka_unit_test(a_win_counts_up_to_the_last_instant_and_not_after),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
