#include "unit.h"

#include <math.h>

#include "game/catalogue.h"
#include "game/solver.h"
#include "rule_sets.h"

/* The brute force shares nothing with the solver: it fills in the five shapes of a bracketed
 * expression, in floating point. NAN marks a step that the rules refuse. */
static double step(double left, int operation, double right, const struct rules *rules)
{
    if (operation < 3)
        return operation == 0 ? left + right : operation == 1 ? left - right : left * right;
    if (fabs(right) < 1e-9 || (!rules->fractions && fmod(left, right) != 0))
        return NAN;
    return left / right;
}

static bool is_24(double value)
{
    return fabs(value - 24) < 1e-9;
}

static bool some_shape_wins(const double *n, const struct rules *r)
{
    for (int signs = 0; signs < r->operations * r->operations * r->operations; signs++) {
        int x = signs % r->operations;
        int y = signs / r->operations % r->operations;
        int z = signs / r->operations / r->operations;
        double ab = step(n[0], x, n[1], r);
        double bc = step(n[1], y, n[2], r);
        double ab_c = step(ab, y, n[2], r);
        double a_bc = step(n[0], x, bc, r);
        if (r->cards == 3) {
            if (is_24(ab_c) || is_24(a_bc))
                return true;
            continue;
        }
        double cd = step(n[2], z, n[3], r);
        if (is_24(step(ab_c, z, n[3], r)) || is_24(step(a_bc, z, n[3], r)) ||
            is_24(step(ab, y, cd, r)) || is_24(step(n[0], x, step(bc, z, n[3], r), r)) ||
            is_24(step(n[0], x, step(n[1], y, cd, r), r)))
            return true;
    }
    return false;
}

static bool brute_force(const struct hand *hand, const struct rules *rules, double *order,
                        int placed, unsigned used)
{
    if (placed == hand->count)
        return some_shape_wins(order, rules);
    for (int i = 0; i < hand->count; i++) {
        order[placed] = hand->cards[i].rank;
        if (!(used & 1U << i) && brute_force(hand, rules, order, placed + 1, used | 1U << i))
            return true;
    }
    return false;
}

static int count_solvable(int top_rank, bool fractions)
{
    struct rules rules = {
        .cards = 4, .top_rank = top_rank, .operations = 4, .fractions = fractions, .target = 24};
    int solvable = 0;
    for (int number = 0; number < catalogue_size(&rules); number++) {
        struct hand hand = catalogue_hand(rules.cards, number);
        struct board board = board_of_hand(&hand);
        solvable += solver_can_win(&board, &rules);
    }
    return solvable;
}

TEST(the_solver_agrees_with_brute_force_on_every_hand_under_all_rules)
{
    for (int set = 0; set < RULE_SETS_TO_KING; set++) {
        struct rules rules = rule_set(set);
        for (int number = 0; number < catalogue_size(&rules); number++) {
            struct hand hand = catalogue_hand(rules.cards, number);
            struct board board = board_of_hand(&hand);
            double order[HAND_MAX] = {0};
            assert_int_equal(solver_can_win(&board, &rules),
                             brute_force(&hand, &rules, order, 0, 0));
        }
    }
}

TEST(the_solvable_hands_come_to_the_known_totals)
{
    assert_int_equal(count_solvable(13, true), 1362);
    assert_int_equal(count_solvable(13, false), 1346);
    assert_int_equal(count_solvable(10, true), 566);
    assert_int_equal(count_solvable(10, false), 556);
    assert_int_equal(count_solvable(9, true), 404);
    assert_int_equal(count_solvable(9, false), 397);
}

TEST(a_position_is_solved_as_it_stands_even_below_zero)
{
    struct hand hand = hand_of_ranks((int[]){1, 7, 3, 7}, 4);
    struct board board = board_of_hand(&hand);
    struct board after;
    board_apply(&board, &RULES_CLASSIC, (struct move){0, OPERATION_SUB, 1}, &after);
    assert_true(solver_can_win(&after, &RULES_CLASSIC));
    board_apply(&board, &RULES_CLASSIC, (struct move){0, OPERATION_ADD, 1}, &after);
    assert_false(solver_can_win(&after, &RULES_CLASSIC));
}

TEST(a_move_and_its_mirror_image_count_once)
{
    struct rules rules = {.cards = 3, .top_rank = RANK_MAX, .operations = 2, .target = 24};
    struct hand hand = hand_of_ranks((int[]){8, 8, 8}, 3);
    struct board board = board_of_hand(&hand);
    assert_int_equal(solver_visit_plays(&board, &rules, NULL, NULL), 3);
}

TEST(the_rules_say_which_number_wins)
{
    struct rules ten = {.cards = 3, .top_rank = RANK_MAX, .operations = 2, .target = 10};
    struct hand makes_10 = hand_of_ranks((int[]){2, 3, 5}, 3);
    struct hand makes_24 = hand_of_ranks((int[]){8, 8, 8}, 3);
    struct board board = board_of_hand(&makes_24);
    assert_false(solver_can_win(&board, &ten));
    board = board_of_hand(&makes_10);
    assert_true(solver_can_win(&board, &ten));
    board_apply(&board, &ten, (struct move){0, OPERATION_ADD, 1}, &board);
    board_apply(&board, &ten, (struct move){0, OPERATION_ADD, 2}, &board);
    assert_true(board_is_won(&board, &ten));
    assert_false(board_is_won(&board, &RULES_CLASSIC));
}

TEST(the_catalogue_numbers_each_choice_of_ranks_once_with_low_hands_first)
{
    assert_int_equal(catalogue_size(&RULES_CLASSIC), 1820);
    assert_int_equal(catalogue_size(&(struct rules){.cards = 4, .top_rank = 10}), 715);
    assert_int_equal(catalogue_size(&(struct rules){.cards = 4, .top_rank = 9}), 495);
    assert_int_equal(catalogue_size(&(struct rules){.cards = 3, .top_rank = 13}), 455);
    for (int set = 0; set < RULE_SET_COUNT; set++) {
        struct rules rules = rule_set(set);
        for (int number = 0; number < catalogue_size(&rules); number++) {
            struct hand hand = catalogue_hand(rules.cards, number);
            int reversed[HAND_MAX];
            for (int i = 0; i < hand.count; i++) {
                assert_in_range(hand.cards[i].rank, 1, rules.top_rank);
                reversed[hand.count - 1 - i] = hand.cards[i].rank;
            }
            hand = hand_of_ranks(reversed, rules.cards);
            assert_int_equal(catalogue_number(&hand), number);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_agrees_with_brute_force_on_every_hand_under_all_rules),
        cmocka_unit_test(the_solvable_hands_come_to_the_known_totals),
        cmocka_unit_test(a_position_is_solved_as_it_stands_even_below_zero),
        cmocka_unit_test(a_move_and_its_mirror_image_count_once),
        cmocka_unit_test(the_rules_say_which_number_wins),
        cmocka_unit_test(the_catalogue_numbers_each_choice_of_ranks_once_with_low_hands_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
