#include "unit.h"

#include <string.h>

#include "game/catalogue.h"
#include "game/effort.h"
#include "game/solver.h"
#include "game/ways.h"
#include "rule_sets.h"

/* These are the ways of every four-card hand with fractions on, by catalogue number. */
static struct ways all_ways[CATALOGUE_MAX];

static int find_all_ways(void **state __attribute__((unused)))
{
    for (int number = 0; number < CATALOGUE_MAX; number++) {
        struct hand hand = catalogue_hand(RULES_CLASSIC.cards, number);
        ways_find(&hand, &RULES_WITH_FRACTIONS, &all_ways[number]);
    }
    return 0;
}

static struct phrase written(const struct expression *expression)
{
    return expression_phrase(expression, expression->count - 1, NOTATION_ASCII);
}

static struct phrase listed(const struct ways *ways)
{
    struct phrase phrase = {""};
    for (int i = 0; i < ways->count; i++)
        phrase_append(&phrase, "%s%s", i > 0 ? ";" : "", written(&ways->expressions[i]).text);
    return phrase;
}

static struct ways ways_of(int a, int b, int c, int d, const struct rules *rules)
{
    struct hand hand = hand_of_ranks((int[]){a, b, c, d}, rules->cards);
    struct ways ways;
    ways_find(&hand, rules, &ways);
    return ways;
}

static int brackets(const struct expression *expression)
{
    struct phrase phrase = written(expression);
    int count = 0;
    for (const char *at = strchr(phrase.text, '('); at; at = strchr(at + 1, '('))
        count++;
    return count;
}

/* Plays a way on a real board, which fails unless its cards and steps are as promised. */
static void assert_can_be_played(const struct expression *way, const struct hand *hand,
                                 const struct rules *rules)
{
    struct board board = board_of_hand(hand);
    for (int i = hand->count; i < way->count; i++) {
        const struct term *step = &way->terms[i];
        struct move move = {board_slot_holding(&board, step->left), step->operation,
                            board_slot_holding(&board, step->right)};
        assert_int_equal(board_apply(&board, rules, move, &board), VERDICT_PLAYED);
        assert_true(step->value.numerator >= 0);
    }
    assert_true(board_is_won(&board, rules));
    assert_memory_equal(&board.expression, way, sizeof *way);
}

static void assert_no_neater(const struct expression *play, const struct expression *way)
{
    assert_true(effort_fraction_steps(play) >= effort_fraction_steps(way));
    if (effort_negative_steps(play) == 0 &&
        effort_fraction_steps(play) == effort_fraction_steps(way))
        assert_true(brackets(play) >= brackets(way));
}

/* Tries every move that a child could make, mirror images and negative steps included. */
static void check_plays_from(const struct board *board, const struct rules *rules,
                             const struct ways *ways)
{
    if (board_is_won(board, rules)) {
        int way = ways_match(ways, &board->expression);
        assert_in_range(way, 0, ways->count - 1);
        assert_no_neater(&board->expression, &ways->expressions[way]);
    }
    if (board_cards_left(board) == 1)
        return;
    for (int pair = 0; pair < HAND_MAX * HAND_MAX; pair++) {
        struct move move = {.first = pair / HAND_MAX, .second = pair % HAND_MAX};
        if (board->slots[move.first] == NO_TERM || board->slots[move.second] == NO_TERM)
            continue;
        for (move.operation = 0; (int)move.operation < rules->operations; move.operation++) {
            struct board after;
            if (board_apply(board, rules, move, &after) == VERDICT_PLAYED)
                check_plays_from(&after, rules, ways);
        }
    }
}

static void check_ways(const struct hand *hand, const struct rules *rules, const struct ways *ways)
{
    for (int i = 0; i < ways->count; i++) {
        assert_can_be_played(&ways->expressions[i], hand, rules);
        assert_int_equal(ways_match(ways, &ways->expressions[i]), i);
    }
    struct board board = board_of_hand(hand);
    check_plays_from(&board, rules, ways);
}

TEST(the_ways_come_to_the_known_totals)
{
    int total = 0;
    int hands_with[WAYS_MAX + 1] = {0};
    for (int number = 0; number < CATALOGUE_MAX; number++) {
        total += all_ways[number].count;
        hands_with[all_ways[number].count]++;
    }
    assert_int_equal(total, 3017);
    assert_int_equal(hands_with[0], 1820 - 1362);
    assert_int_equal(hands_with[1], 515);
    assert_int_equal(ways_of(2, 4, 8, 10, &RULES_WITH_FRACTIONS).count, 11);
}

SWEEP(every_winning_play_is_one_listed_way_and_no_neater_than_it)
{
    for (int number = 0; number < CATALOGUE_MAX; number++) {
        struct hand hand = catalogue_hand(RULES_CLASSIC.cards, number);
        check_ways(&hand, &RULES_WITH_FRACTIONS, &all_ways[number]);
    }
}

TEST(the_same_holds_for_random_hands_under_all_rules)
{
    struct random random = random_from_seed(1);
    for (int round = 0; round < 30 * RULE_SET_COUNT; round++) {
        struct rules rules = rule_set(round % RULE_SET_COUNT);
        struct hand hand = hand_draw(&rules, &random);
        struct ways ways;
        ways_find(&hand, &rules, &ways);
        check_ways(&hand, &rules, &ways);
    }
}

TEST(whole_number_ways_come_first_and_are_all_that_is_left_without_fractions)
{
    for (int number = 0; number < CATALOGUE_MAX; number++) {
        struct hand hand = catalogue_hand(RULES_CLASSIC.cards, number);
        struct ways whole;
        ways_find(&hand, &RULES_CLASSIC, &whole);
        const struct ways *all = &all_ways[number];
        assert_memory_equal(whole.expressions, all->expressions,
                            (size_t)whole.count * sizeof whole.expressions[0]);
        for (int i = whole.count; i < all->count; i++) {
            assert_true(effort_fraction_steps(&all->expressions[i]) > 0);
            assert_int_equal(ways_match(&whole, &all->expressions[i]), NO_WAY);
        }
    }
}

TEST(the_order_of_the_cards_changes_nothing)
{
    struct random random = random_from_seed(2);
    for (int round = 0; round < 1000; round++) {
        struct hand hand = hand_draw(&RULES_WITH_FRACTIONS, &random);
        struct ways ways;
        ways_find(&hand, &RULES_WITH_FRACTIONS, &ways);
        const struct ways *sorted = &all_ways[catalogue_number(&hand)];
        assert_int_equal(ways.count, sorted->count);
        for (int i = 0; i < ways.count; i++) {
            assert_string_equal(written(&ways.expressions[i]).text,
                                written(&sorted->expressions[i]).text);
            assert_int_equal(ways_match(sorted, &ways.expressions[i]), i);
        }
    }
}

TEST(ways_read_as_a_child_would_write_them_with_the_easiest_first)
{
    struct ways ways = ways_of(3, 8, 3, 8, &RULES_WITH_FRACTIONS);
    assert_string_equal(listed(&ways).text, "8/(3-8/3)");
    ways = ways_of(6, 6, 6, 6, &RULES_WITH_FRACTIONS);
    assert_string_equal(listed(&ways).text, "6+6+6+6;6*6-6-6");
    ways = ways_of(1, 3, 8, 9, &RULES_WITH_FRACTIONS);
    assert_string_equal(listed(&ways).text, "9/3*1*8;3/(9/8-1)");
}

TEST(a_part_that_does_nothing_makes_no_new_way)
{
    assert_int_equal(ways_of(3, 8, 13, 13, &RULES_CLASSIC).count, 1);
    assert_int_equal(ways_of(3, 8, 1, 1, &RULES_CLASSIC).count, 1);
    assert_int_equal(ways_of(11, 13, 2, 3, &RULES_CLASSIC).count, 1);
}

TEST(multiplying_out_brackets_makes_a_new_way)
{
    struct ways ways = ways_of(5, 5, 7, 7, &RULES_CLASSIC);
    assert_non_null(strstr(listed(&ways).text, "7*7-5*5"));
    assert_int_equal(ways.count, 4);
}

TEST(a_play_that_has_not_won_is_no_way)
{
    struct ways ways = ways_of(4, 6, 1, 1, &RULES_CLASSIC);
    struct hand hand = hand_of_ranks((int[]){4, 6, 1, 1}, 4);
    struct board board = board_of_hand(&hand);
    board_apply(&board, &RULES_CLASSIC, (struct move){0, OPERATION_MUL, 1}, &board);
    assert_int_equal(ways_match(&ways, &board.expression), NO_WAY);
    board_apply(&board, &RULES_CLASSIC, (struct move){0, OPERATION_MUL, 2}, &board);
    board_apply(&board, &RULES_CLASSIC, (struct move){0, OPERATION_ADD, 3}, &board);
    assert_int_equal(ways_match(&ways, &board.expression), NO_WAY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_ways_come_to_the_known_totals, find_all_ways),
        cmocka_unit_test_setup(every_winning_play_is_one_listed_way_and_no_neater_than_it,
                               find_all_ways),
        cmocka_unit_test(the_same_holds_for_random_hands_under_all_rules),
        cmocka_unit_test_setup(
            whole_number_ways_come_first_and_are_all_that_is_left_without_fractions, find_all_ways),
        cmocka_unit_test_setup(the_order_of_the_cards_changes_nothing, find_all_ways),
        cmocka_unit_test(ways_read_as_a_child_would_write_them_with_the_easiest_first),
        cmocka_unit_test(a_part_that_does_nothing_makes_no_new_way),
        cmocka_unit_test(multiplying_out_brackets_makes_a_new_way),
        cmocka_unit_test(a_play_that_has_not_won_is_no_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
