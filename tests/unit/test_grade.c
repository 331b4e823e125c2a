#include "unit.h"

#include "game/catalogue.h"
#include "game/effort.h"
#include "game/grade.h"
#include "game/levels.h"
#include "rule_sets.h"

static double difficulty(int a, int b, int c, int d, const struct rules *rules)
{
    struct hand hand = hand_of_ranks((int[]){a, b, c, d}, 4);
    return grade_difficulty(&hand, rules);
}

static struct expression cards(int a, int b, int c, int d)
{
    struct expression expression = {0};
    const int ranks[] = {a, b, c, d};
    for (int i = 0; i < LENGTH(ranks); i++)
        expression_add_card(&expression, ranks[i]);
    return expression;
}

static void assert_features(const struct expression *play, struct features expected)
{
    struct features features = effort_features(play);
    for (int i = 0; i < FEATURE_COUNT; i++)
        assert_int_equal(features.counts[i], expected.counts[i]);
}

TEST(the_features_of_a_chain_are_counted) /* ((12 + 13) − 1) ÷ 1 */
{
    struct expression play = cards(12, 13, 1, 1);
    int sum = expression_add_step(&play, 0, OPERATION_ADD, 1);
    expression_add_step(&play, expression_add_step(&play, sum, OPERATION_SUB, 2), OPERATION_DIV, 3);
    assert_features(&play, (struct features){{
                               [FEATURE_FRIENDLY_CARDS] = 1,
                               [FEATURE_UNFRIENDLY_START] = 1,
                               [FEATURE_UNFRIENDLY_LEFT] = 1,
                               [FEATURE_ONES_LEFT] = 2,
                               [FEATURE_PAIR_LEFT] = 1,
                               [FEATURE_SIZE] = 5 + 5,
                               [FEATURE_BIG_ODDS] = 1,
                           }});
}

TEST(the_features_of_two_parts_are_counted) /* (8 + 8) × (9 ÷ 6) */
{
    struct expression play = cards(8, 8, 9, 6);
    int sum = expression_add_step(&play, 0, OPERATION_ADD, 1);
    expression_add_step(&play, sum, OPERATION_MUL, expression_add_step(&play, 2, OPERATION_DIV, 3));
    assert_features(&play, (struct features){{
                               [FEATURE_FRIENDLY_CARDS] = 3,
                               [FEATURE_UNFRIENDLY_START] = 1,
                               [FEATURE_UNFRIENDLY_LEFT] = 2,
                               [FEATURE_TWIN_STEPS] = 1,
                               [FEATURE_CARRIES] = 1,
                               [FEATURE_DIVISIONS] = 1,
                               [FEATURE_TWO_PARTS] = 1,
                               [FEATURE_SIZE] = 5 + 1,
                               [FEATURE_FRACTIONS] = 1,
                           }});
}

TEST(plain_hands_are_easier_than_famous_puzzles)
{
    const struct rules *rules = &RULES_WITH_FRACTIONS;
    assert_true(difficulty(1, 1, 3, 8, rules) < difficulty(1, 2, 3, 4, rules));
    assert_true(difficulty(1, 2, 3, 4, rules) < difficulty(4, 4, 10, 10, rules));
    assert_true(difficulty(4, 4, 10, 10, rules) < difficulty(3, 3, 8, 8, rules));
    assert_true(difficulty(3, 3, 8, 8, &RULES_CLASSIC) == 0);
}

TEST(a_grade_ignores_the_order_of_the_cards_and_fractions_that_are_not_needed)
{
    struct random random = random_from_seed(3);
    struct levels whole = levels_of_rules(&RULES_CLASSIC);
    struct levels with_fractions = levels_of_rules(&RULES_WITH_FRACTIONS);
    for (int round = 0; round < 300; round++) {
        struct hand hand = hand_draw(&RULES_CLASSIC, &random);
        struct hand sorted = catalogue_hand(hand.count, catalogue_number(&hand));
        double expected = grade_difficulty(&sorted, &RULES_CLASSIC);
        if (expected == 0)
            continue;
        assert_true(grade_difficulty(&hand, &RULES_WITH_FRACTIONS) == expected);
        assert_int_equal(levels_of_hand(&with_fractions, &hand), levels_of_hand(&whole, &sorted));
    }
}

TEST(the_table_has_the_solvable_hands_in_order_of_difficulty_under_all_rules)
{
    for (int set = 0; set < RULE_SETS_TO_KING; set++) {
        struct rules rules = rule_set(set);
        struct levels levels = levels_of_rules(&rules);
        double difficulties[CATALOGUE_MAX] = {0};
        double hardest[LEVEL_COUNT + 1] = {0};
        for (int number = 0; number < catalogue_size(&rules); number++) {
            struct hand hand = catalogue_hand(rules.cards, number);
            int level = levels_of_hand(&levels, &hand);
            difficulties[number] = grade_difficulty(&hand, &rules);
            assert_true(level == NO_LEVEL ? difficulties[number] == 0 : difficulties[number] > 0);
            if (difficulties[number] > hardest[level])
                hardest[level] = difficulties[number];
        }
        for (int number = 0; number < catalogue_size(&rules); number++) {
            for (int lower = 1; lower < levels_of_number(&levels, number); lower++)
                assert_true(difficulties[number] > hardest[lower]);
        }
    }
}

TEST(the_classic_levels_are_fifths_and_hands_that_need_fractions_are_at_the_top)
{
    struct levels whole = levels_of_rules(&RULES_CLASSIC);
    struct levels with_fractions = levels_of_rules(&RULES_WITH_FRACTIONS);
    assert_int_equal(whole.solvable, 1346);
    for (int level = 1; level <= LEVEL_COUNT; level++) {
        assert_in_range(whole.hands[level], 260, 280);
        assert_int_equal(with_fractions.hands[level] - whole.hands[level],
                         level == LEVEL_COUNT ? 1362 - 1346 : 0);
    }
}

TEST(every_level_leads_to_one_with_ten_hands_or_all_that_there_are)
{
    for (int set = 0; set < RULE_SET_COUNT; set++) {
        struct rules rules = rule_set(set);
        struct levels levels = levels_of_rules(&rules);
        int counted[LEVEL_COUNT + 1] = {0};
        for (int number = 0; number < catalogue_size(&rules); number++)
            counted[levels_of_number(&levels, number)]++;
        assert_int_equal(levels.solvable, catalogue_size(&rules) - counted[NO_LEVEL]);
        for (int level = 1; level <= LEVEL_COUNT; level++) {
            int group = levels.merged_into[level];
            assert_true(group == level || (level > 1 && group == levels.merged_into[level - 1]));
            assert_int_equal(levels.hands[level], counted[level]);
            assert_true(levels.hands[group] >= min_int(LEVEL_MIN_HANDS, levels.solvable));
        }
    }
}

TEST(the_smallest_rules_have_three_hands_in_one_level)
{
    struct levels levels =
        levels_of_rules(&(struct rules){.cards = 3, .top_rank = 9, .operations = 2, .target = 24});
    assert_int_equal(levels.solvable, 3);
    assert_int_equal(levels.merged_into[LEVEL_COUNT], 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_features_of_a_chain_are_counted),
        cmocka_unit_test(the_features_of_two_parts_are_counted),
        cmocka_unit_test(plain_hands_are_easier_than_famous_puzzles),
        cmocka_unit_test(a_grade_ignores_the_order_of_the_cards_and_fractions_that_are_not_needed),
        cmocka_unit_test(the_table_has_the_solvable_hands_in_order_of_difficulty_under_all_rules),
        cmocka_unit_test(
            the_classic_levels_are_fifths_and_hands_that_need_fractions_are_at_the_top),
        cmocka_unit_test(every_level_leads_to_one_with_ten_hands_or_all_that_there_are),
        cmocka_unit_test(the_smallest_rules_have_three_hands_in_one_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
