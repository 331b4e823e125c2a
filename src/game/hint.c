#include "game/hint.h"

#include "game/effort.h"
#include "game/solver.h"

struct hint hint_for_board(const struct board *board, const struct rules *rules)
{
    if (board_is_won(board, rules))
        return (struct hint){.kind = HINT_WON};

    struct expression play = {0};
    if (solver_visit_plays(board, rules, effort_keep_easiest, &play) == 0) {
        struct board dealt = board_of_hand(&board->hand);
        bool went_wrong = board_moves_made(board) > 0 && solver_can_win(&dealt, rules);
        return (struct hint){.kind = went_wrong ? HINT_UNDO : HINT_NONE};
    }

    const struct term *last = &play.terms[play.count - 1];
    return (struct hint){
        .kind = HINT_STEP,
        .aim = {play.terms[last->left].value, last->operation, play.terms[last->right].value},
        .move = board_next_move(board, &play),
    };
}
