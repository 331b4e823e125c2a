#include "unit.h"

#include "game/board.h"

static struct board dealt(int a, int b, int c, int d)
{
    struct hand hand = hand_of_ranks((int[]){a, b, c, d}, 4);
    return board_of_hand(&hand);
}

static enum verdict play(struct board *board, int first, enum operation operation, int second)
{
    return board_apply(board, &RULES_CLASSIC, (struct move){first, operation, second}, board);
}

static struct phrase whole_expression(const struct board *board, enum notation notation)
{
    return expression_phrase(&board->expression, board->expression.count - 1, notation);
}

TEST(the_result_takes_the_first_slot_and_may_be_negative)
{
    struct board board = dealt(9, 2, 3, 4);
    assert_int_equal(play(&board, 2, OPERATION_SUB, 0), VERDICT_PLAYED);
    assert_null(board_term(&board, 0));
    assert_int_equal(board_term(&board, 2)->value.numerator, -6);
    assert_int_equal(board_cards_left(&board), 3);
    assert_int_equal(board_slot_holding(&board, 0), 2);
}

TEST(a_refused_move_changes_nothing)
{
    struct board board = dealt(5, 5, 7, 2);
    play(&board, 0, OPERATION_SUB, 1);
    struct board before = board;
    assert_int_equal(play(&board, 2, OPERATION_DIV, 0), VERDICT_ZERO);
    assert_int_equal(play(&board, 2, OPERATION_DIV, 3), VERDICT_REMAINDER);
    assert_int_equal(play(&board, 2, OPERATION_ADD, 2), VERDICT_ILLEGAL);
    assert_int_equal(play(&board, 2, OPERATION_ADD, 1), VERDICT_ILLEGAL);
    assert_int_equal(play(&board, NO_SLOT, OPERATION_ADD, 2), VERDICT_ILLEGAL);
    assert_memory_equal(&board, &before, sizeof board);
}

TEST(twenty_four_wins_only_as_the_last_card)
{
    struct board board = dealt(4, 6, 1, 1);
    play(&board, 0, OPERATION_MUL, 1);
    assert_false(board_is_won(&board, &RULES_CLASSIC));
    play(&board, 0, OPERATION_MUL, 2);
    assert_false(board_is_won(&board, &RULES_CLASSIC));
    struct board wrong = board;
    play(&wrong, 0, OPERATION_ADD, 3);
    assert_false(board_is_won(&wrong, &RULES_CLASSIC));
    play(&board, 0, OPERATION_DIV, 3);
    assert_true(board_is_won(&board, &RULES_CLASSIC));
}

TEST(fractions_are_exact_where_the_rules_allow_them)
{
    struct rules rules = RULES_CLASSIC;
    rules.fractions = true;
    struct board board = dealt(8, 3, 8, 3);
    board_apply(&board, &rules, (struct move){2, OPERATION_DIV, 3}, &board);
    board_apply(&board, &rules, (struct move){1, OPERATION_SUB, 2}, &board);
    board_apply(&board, &rules, (struct move){0, OPERATION_DIV, 1}, &board);
    assert_true(board_is_won(&board, &RULES_CLASSIC));
    assert_string_equal(whole_expression(&board, NOTATION_ASCII).text, "8/(3-8/3)");
    assert_string_equal(whole_expression(&board, NOTATION_SCHOOL).text, "8 ÷ (3 − 8 ÷ 3)");
}

TEST(an_expression_keeps_just_the_brackets_that_hold_its_steps)
{
    struct board board = dealt(8, 5, 9, 3);
    play(&board, 0, OPERATION_SUB, 1);
    play(&board, 0, OPERATION_MUL, 2);
    play(&board, 0, OPERATION_SUB, 3);
    assert_string_equal(whole_expression(&board, NOTATION_ASCII).text, "(8-5)*9-3");

    board = dealt(8, 5, 9, 3);
    play(&board, 0, OPERATION_SUB, 1);
    play(&board, 2, OPERATION_SUB, 3);
    play(&board, 0, OPERATION_SUB, 2);
    assert_string_equal(whole_expression(&board, NOTATION_ASCII).text, "8-5-(9-3)");
}

TEST(a_negative_divisor_gives_its_sign_to_the_numerator)
{
    struct fraction result;
    assert_true(fraction_combine(fraction_whole(6), OPERATION_DIV, fraction_whole(-4), &result));
    assert_string_equal(fraction_phrase(result, NOTATION_ASCII).text, "-3/2");
    assert_string_equal(step_phrase(result, OPERATION_SUB, result, NOTATION_SCHOOL).text,
                        "−3/2 − (−3/2)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_result_takes_the_first_slot_and_may_be_negative),
        cmocka_unit_test(a_refused_move_changes_nothing),
        cmocka_unit_test(twenty_four_wins_only_as_the_last_card),
        cmocka_unit_test(fractions_are_exact_where_the_rules_allow_them),
        cmocka_unit_test(an_expression_keeps_just_the_brackets_that_hold_its_steps),
        cmocka_unit_test(a_negative_divisor_gives_its_sign_to_the_numerator),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
