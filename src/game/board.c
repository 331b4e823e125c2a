#include "game/board.h"

#include <stddef.h>

struct board board_of_hand(const struct hand *hand)
{
    struct board board = {.hand = *hand};
    for (int slot = 0; slot < HAND_MAX; slot++)
        board.slots[slot] = slot < hand->count
                                ? expression_add_card(&board.expression, hand->cards[slot].rank)
                                : NO_TERM;
    return board;
}

enum verdict board_apply(const struct board *before, const struct rules *rules, struct move move,
                         struct board *after)
{
    if (!board_term(before, move.first) || !board_term(before, move.second) ||
        move.first == move.second || (int)move.operation >= rules->operations)
        return VERDICT_ILLEGAL;

    struct board board = *before;
    int result = expression_add_step(&board.expression, board.slots[move.first], move.operation,
                                     board.slots[move.second]);
    if (result == NO_TERM)
        return VERDICT_ZERO;
    if (!rules->fractions && !fraction_is_whole(board.expression.terms[result].value))
        return VERDICT_REMAINDER;
    if (rules->no_negatives && board.expression.terms[result].value.numerator < 0)
        return VERDICT_NEGATIVE;

    board.slots[move.first] = result;
    board.slots[move.second] = NO_TERM;
    *after = board;
    return VERDICT_PLAYED;
}

struct move board_next_move(const struct board *board, const struct expression *expression)
{
    const struct term *step = &expression->terms[board->expression.count];
    return (struct move){board_slot_holding(board, step->left), step->operation,
                         board_slot_holding(board, step->right)};
}

struct board board_along(const struct hand *hand, const struct rules *rules,
                         const struct expression *play, int moves)
{
    struct board board = board_of_hand(hand);
    for (int i = 0; i < moves; i++)
        board_apply(&board, rules, board_next_move(&board, play), &board);
    return board;
}

const struct term *board_term(const struct board *board, int slot)
{
    if (slot < 0 || slot >= HAND_MAX || board->slots[slot] == NO_TERM)
        return NULL;
    return &board->expression.terms[board->slots[slot]];
}

int board_slot_holding(const struct board *board, int term)
{
    for (int slot = 0; slot < HAND_MAX; slot++) {
        if (board_term(board, slot) &&
            expression_term_uses(&board->expression, board->slots[slot], term))
            return slot;
    }
    return NO_SLOT;
}

int board_moves_made(const struct board *board)
{
    return board->expression.count - board->hand.count;
}

int board_cards_left(const struct board *board)
{
    return board->hand.count - board_moves_made(board);
}

bool board_is_won(const struct board *board, const struct rules *rules)
{
    return board_cards_left(board) == 1 &&
           fraction_is(expression_value(&board->expression), rules->target);
}
