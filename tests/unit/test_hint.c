#include "unit.h"

#include "game/dealer.h"
#include "game/effort.h"
#include "game/hint.h"
#include "game/ways.h"
#include "rule_sets.h"

static struct board dealt(int a, int b, int c, int d)
{
    struct hand hand = hand_of_ranks((int[]){a, b, c, d}, 4);
    return board_of_hand(&hand);
}

static struct phrase aim_phrase(struct aim aim)
{
    return step_phrase(aim.left, aim.operation, aim.right, NOTATION_ASCII);
}

static struct phrase move_phrase(const struct board *board, struct move move)
{
    return step_phrase(board_term(board, move.first)->value, move.operation,
                       board_term(board, move.second)->value, NOTATION_ASCII);
}

static struct board after_random_move(const struct board *board, const struct rules *rules,
                                      struct random *random)
{
    struct board after;
    struct move move;
    do {
        move.first = random_below(random, HAND_MAX);
        move.operation = (enum operation)random_below(random, OPERATION_COUNT);
        move.second = random_below(random, HAND_MAX);
    } while (board_apply(board, rules, move, &after) != VERDICT_PLAYED);
    return after;
}

/* Takes each hinted move until the hand is won, now and then tapping a + b as b + a. */
static struct board follow_hints(struct board board, const struct rules *rules,
                                 struct random *random)
{
    struct phrase aim = aim_phrase(hint_for_board(&board, rules).aim);
    while (!board_is_won(&board, rules)) {
        struct hint hint = hint_for_board(&board, rules);
        assert_int_equal(hint.kind, HINT_STEP);
        assert_string_equal(aim_phrase(hint.aim).text, aim.text);
        struct move move = hint.move;
        if (board_cards_left(&board) == 2)
            assert_string_equal(move_phrase(&board, move).text, aim.text);
        if ((move.operation == OPERATION_ADD || move.operation == OPERATION_MUL) &&
            random_below(random, 2) == 0)
            move = (struct move){move.second, move.operation, move.first};
        assert_int_equal(board_apply(&board, rules, move, &board), VERDICT_PLAYED);
    }
    assert_int_equal(hint_for_board(&board, rules).kind, HINT_WON);
    return board;
}

/* Returns the first hint's kind. */
static enum hint_kind check_random_position(const struct hand *hand, const struct levels *levels,
                                            struct random *random)
{
    const struct rules *rules = &levels->rules;
    struct board history[HAND_MAX] = {board_of_hand(hand)};
    int moves = random_below(random, hand->count);
    for (int i = 0; i < moves; i++)
        history[i + 1] = after_random_move(&history[i], rules, random);

    enum hint_kind first = hint_for_board(&history[moves], rules).kind;
    assert_int_equal(first == HINT_NONE, levels_of_hand(levels, hand) == NO_LEVEL);
    if (first == HINT_NONE)
        return first;
    while (hint_for_board(&history[moves], rules).kind == HINT_UNDO)
        assert_true(moves-- > 0);
    follow_hints(history[moves], rules, random);
    return first;
}

TEST(hints_lead_to_24_from_random_positions_under_all_rules)
{
    struct random random = random_from_seed(9);
    for (int set = 0; set < RULE_SET_COUNT; set++) {
        struct rules rules = rule_set(set);
        struct dealer dealer = dealer_of_rules(&rules);
        int kinds[HINT_WON + 1] = {0};
        for (int round = 0; round < 100; round++) {
            struct hand hand = round % 4 == 0 ? hand_draw(&rules, &random)
                                              : dealer_deal(&dealer, LEVEL_ANY, &random);
            kinds[check_random_position(&hand, &dealer.levels, &random)]++;
        }
        assert_true(kinds[HINT_STEP] > 0 && kinds[HINT_UNDO] > 0 && kinds[HINT_NONE] > 0);
    }
}

TEST(from_the_deal_hints_take_the_first_way_with_no_needless_fraction_or_negative)
{
    struct random random = random_from_seed(10);
    struct dealer dealer = dealer_of_rules(&RULES_WITH_FRACTIONS);
    struct levels whole = levels_of_rules(&RULES_CLASSIC);
    for (int round = 0; round < 400; round++) {
        struct hand hand = dealer_deal(&dealer, LEVEL_ANY, &random);
        struct board won = follow_hints(board_of_hand(&hand), &RULES_WITH_FRACTIONS, &random);
        struct ways ways;
        ways_find(&hand, &RULES_WITH_FRACTIONS, &ways);
        assert_int_equal(ways_match(&ways, &won.expression), 0);
        assert_int_equal(effort_negative_steps(&won.expression), 0);
        assert_int_equal(effort_fraction_steps(&won.expression) > 0,
                         levels_of_hand(&whole, &hand) == NO_LEVEL);
    }
}

TEST(a_hint_names_the_last_step_and_the_next)
{
    struct board board = dealt(3, 3, 8, 8);
    struct hint hint = hint_for_board(&board, &RULES_WITH_FRACTIONS);
    assert_string_equal(aim_phrase(hint.aim).text, "8 / 1/3");
    assert_string_equal(move_phrase(&board, hint.move).text, "8 / 3");
    assert_int_equal(hint_for_board(&board, &RULES_CLASSIC).kind, HINT_NONE);
}

TEST(work_that_can_still_win_is_kept_even_below_zero)
{
    struct board board = dealt(1, 7, 3, 7);
    board_apply(&board, &RULES_CLASSIC, (struct move){0, OPERATION_SUB, 1}, &board);
    struct hint hint = hint_for_board(&board, &RULES_CLASSIC);
    assert_int_equal(hint.kind, HINT_STEP);
    assert_string_equal(aim_phrase(hint.aim).text, "-6 * -4");
    assert_string_equal(move_phrase(&board, hint.move).text, "3 - 7");
}

TEST(a_dead_end_asks_for_undo)
{
    struct board board = dealt(1, 7, 3, 7);
    board_apply(&board, &RULES_CLASSIC, (struct move){0, OPERATION_ADD, 1}, &board);
    assert_int_equal(hint_for_board(&board, &RULES_CLASSIC).kind, HINT_UNDO);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_lead_to_24_from_random_positions_under_all_rules),
        cmocka_unit_test(
            from_the_deal_hints_take_the_first_way_with_no_needless_fraction_or_negative),
        cmocka_unit_test(a_hint_names_the_last_step_and_the_next),
        cmocka_unit_test(work_that_can_still_win_is_kept_even_below_zero),
        cmocka_unit_test(a_dead_end_asks_for_undo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
