#include "unit.h"

#include <math.h>
#include <stdlib.h>

#include "game/ladder.h"
#include "game/levels.h"

enum { PLAYERS = 2000, SETTLING_HANDS = 15, LATER_HANDS = 45 };

/* The simulated player solves 80% of hands alone at their own level, and each level up divides
 * the odds by 2.5: 91% one level below, 62% one above, 39% two above. Hands are independent. */
static bool solves(int own_level, int level, struct random *random)
{
    double odds = 4 * pow(2.5, own_level - level);
    return random_below(random, 10000) < 10000 * odds / (1 + odds);
}

static int play_hands(struct ladder *ladder, int own_level, int hands, struct random *random)
{
    int solved = 0;
    for (int hand = 0; hand < hands; hand++) {
        bool alone = solves(own_level, ladder_level(*ladder), random);
        *ladder = ladder_after_hand(*ladder, alone);
        solved += alone;
    }
    return solved;
}

static bool is_near(struct ladder ladder, int own_level)
{
    return abs(ladder_level(ladder) - own_level) <= 1;
}

TEST(weak_and_strong_players_settle_within_15_hands_and_then_solve_four_in_five)
{
    struct random random = random_from_seed(11);
    for (int own_level = 1; own_level <= LEVEL_COUNT; own_level++) {
        int near = 0;
        int solved = 0;
        double settled_level = 0;
        double final_level = 0;
        for (int player = 0; player < PLAYERS; player++) {
            struct ladder ladder = ladder_start();
            play_hands(&ladder, own_level, SETTLING_HANDS, &random);
            near += is_near(ladder, own_level);
            settled_level += ladder_level(ladder) / (double)PLAYERS;
            solved += play_hands(&ladder, own_level, LATER_HANDS, &random);
            final_level += ladder_level(ladder) / (double)PLAYERS;
        }
        double percent_near = 100.0 * near / PLAYERS;
        double percent_solved = 100.0 * solved / (PLAYERS * LATER_HANDS);
        print_message(
            "own level %d: mean level %.1f after 15 hands and %.1f after 60; %.0f%% within "
            "one level after 15; %.0f%% solved from then on\n",
            own_level, settled_level, final_level, percent_near, percent_solved);
        assert_true(percent_near >= 90);
        assert_true(fabs(settled_level - final_level) < 0.4);
        assert_true(percent_solved >= 74 && percent_solved <= 86);
    }
}

TEST(the_ladder_follows_a_player_who_gets_better)
{
    struct random random = random_from_seed(12);
    int near = 0;
    for (int player = 0; player < PLAYERS; player++) {
        struct ladder ladder = ladder_start();
        play_hands(&ladder, 1, 30, &random);
        play_hands(&ladder, 4, 40, &random);
        near += is_near(ladder, 4);
    }
    assert_true(near >= PLAYERS * 9 / 10);
}

TEST(the_ladder_starts_at_level_1_and_moves_a_level_at_most_between_its_ends)
{
    struct ladder ladder = ladder_start();
    assert_int_equal(ladder_level(ladder), 1);
    for (int hand = 0; hand < 40; hand++) {
        int before = ladder_level(ladder);
        ladder = ladder_after_hand(ladder, hand < 20);
        assert_true(abs(ladder_level(ladder) - before) <= 1);
        if (hand == 19)
            assert_int_equal(ladder_level(ladder), LEVEL_COUNT);
    }
    assert_int_equal(ladder_level(ladder), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            weak_and_strong_players_settle_within_15_hands_and_then_solve_four_in_five),
        cmocka_unit_test(the_ladder_follows_a_player_who_gets_better),
        cmocka_unit_test(the_ladder_starts_at_level_1_and_moves_a_level_at_most_between_its_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
