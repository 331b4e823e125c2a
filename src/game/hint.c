#include "game/hint.h"

#include <stddef.h>

#include "game/effort.h"
#include "game/solver.h"

struct choice_of_play {
    play_order *order; /* or NULL */
    struct expression best;
};

static void keep_best(const struct expression *play, void *context)
{
    struct choice_of_play *choice = context;
    int lead = choice->order && choice->best.count
                   ? choice->order(play) - choice->order(&choice->best)
                   : 0;
    if (lead > 0)
        choice->best = *play;
    else if (lead == 0)
        effort_keep_easiest(play, &choice->best);
}

static unsigned slots_of(const struct board *board, const struct expression *play, int term)
{
    unsigned slots = 0;
    for (int slot = 0; slot < HAND_MAX; slot++) {
        if (board_term(board, slot) && expression_term_uses(play, term, board->slots[slot]))
            slots |= 1U << slot;
    }
    return slots;
}

struct hint hint_for_board(const struct board *board, const struct rules *rules)
{
    return hint_preferring(board, rules, NULL);
}

struct hint hint_preferring(const struct board *board, const struct rules *rules, play_order *order)
{
    if (board_is_won(board, rules))
        return (struct hint){.kind = HINT_WON};

    struct choice_of_play choice = {order};
    if (solver_visit_plays(board, rules, keep_best, &choice) == 0) {
        struct board dealt = board_of_hand(&board->hand);
        bool went_wrong = board_moves_made(board) > 0 && solver_can_win(&dealt, rules);
        return (struct hint){.kind = went_wrong ? HINT_UNDO : HINT_NONE};
    }

    struct expression play = choice.best;
    const struct term *last = &play.terms[play.count - 1];
    return (struct hint){
        .kind = HINT_STEP,
        .aim = {play.terms[last->left].value, last->operation, play.terms[last->right].value},
        .move = board_next_move(board, &play),
        .sides = {slots_of(board, &play, last->left), slots_of(board, &play, last->right)},
    };
}

struct board hint_follow_all(const struct hand *hand, const struct rules *rules, play_order *order)
{
    struct board board = board_of_hand(hand);
    for (int step = 1; step < hand->count; step++)
        board_apply(&board, rules, hint_preferring(&board, rules, order).move, &board);
    return board;
}
