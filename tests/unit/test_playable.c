#include "unit.h"

#include "base/message.h"
#include "base/settings_table.h"
#include "game/dealer.h"
#include "game/own_rules.h"
#include "game/solver.h"

static void check_rules(const struct rules *asked, struct random *random)
{
    struct rules rules = rules_playable(asked);
    struct message note;
    assert_int_equal(rules_are_widened(asked, &note), !rules_equal(&rules, asked));
    assert_int_equal(rules.target, asked->target);
    if (levels_of_rules(asked).solvable >= RULES_MIN_HANDS)
        assert_true(rules_equal(&rules, asked));

    struct dealer dealer = dealer_of_rules(&rules);
    for (int level = 1; level <= LEVEL_COUNT; level++) {
        int last = dealer.last;
        struct hand hand = dealer_deal(&dealer, level, random);
        struct board board = board_of_hand(&hand);
        assert_int_not_equal(catalogue_number(&hand), last);
        assert_true(solver_can_win(&board, &rules));
    }
}

TEST(all_rules_that_the_settings_can_make_give_a_game)
{
    struct random random = random_from_seed(1);
    static const int top_ranks[] = {RANK_MAX, 10, 9};
    for (const struct choice *target = setting_named("target")->choices; target->word; target++) {
        for (int i = 0; i < 3 * 3 * 3 * 2; i++)
            check_rules(&(struct rules){HAND_MIN + i % 3, top_ranks[i / 3 % 3], 2 + i / 9 % 3,
                                        i / 27 == 1, target->value, .no_negatives = true},
                        &random);
    }
}

static void assert_played_as(struct rules asked, int cards, int top_rank, int operations)
{
    struct rules rules = rules_playable(&asked);
    assert_int_equal(rules.cards, cards);
    assert_int_equal(rules.top_rank, top_rank);
    assert_int_equal(rules.operations, operations);
}

TEST(ranks_give_way_before_cards_and_cards_before_signs)
{
    assert_played_as((struct rules){2, 9, 2, .target = 10}, 2, 9, 2);
    assert_played_as((struct rules){2, 9, 2, .target = 20}, 2, RANK_MAX, 2);
    assert_played_as((struct rules){2, RANK_MAX, 2, .target = 36}, 4, RANK_MAX, 2);
    assert_played_as((struct rules){2, RANK_MAX, 2, .target = 60}, 3, RANK_MAX, 3);
}

TEST(a_target_that_has_no_grades_has_no_levels)
{
    struct levels levels = levels_of_rules(&(struct rules){2, 9, 2, .target = 7});
    struct hand hand = hand_of_ranks((int[]){3, 4}, 2);
    assert_int_equal(levels.solvable, 0);
    assert_int_equal(levels_of_hand(&levels, &hand), NO_LEVEL);
}

TEST(a_stored_rule_that_the_settings_do_not_offer_follows_the_device)
{
    struct own_rules own = {{[OWN_CARDS] = 9 + 1, [OWN_TARGET] = 11 + 1, [OWN_RANKS] = 9 + 1}};
    struct settings settings = own_rules_applied(&own, settings_default());
    assert_int_equal(settings.cards, 4);
    assert_int_equal(settings.target, 24);
    assert_int_equal(settings.ranks, 9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_rules_that_the_settings_can_make_give_a_game),
        cmocka_unit_test(ranks_give_way_before_cards_and_cards_before_signs),
        cmocka_unit_test(a_target_that_has_no_grades_has_no_levels),
        cmocka_unit_test(a_stored_rule_that_the_settings_do_not_offer_follows_the_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
