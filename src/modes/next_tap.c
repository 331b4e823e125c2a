#include "modes/next_tap.h"

#include "game/solver.h"

struct action play_next_tap(const struct play *play, struct move move)
{
    bool commutes = operation_commutes(move.operation);
    if (commutes && play->selected == move.second)
        move = (struct move){move.second, move.operation, move.first};

    int slot = move.first;
    int operation = play->operation; /* A chosen sign must be dropped before a new first card. */
    if (play->selected == move.first) {
        slot = move.second;
        operation = play->operation == (int)move.operation ? NO_OPERATION : (int)move.operation;
    }
    return operation == NO_OPERATION ? (struct action){VERB_CARD, slot}
                                     : (struct action){VERB_OPERATION, operation};
}

int play_sign_for_pair(const struct play *play)
{
    for (int operation = 0; operation < play->rules.operations; operation++) {
        struct move move = play_move_of_pair(play, (enum operation)operation);
        struct board after;
        if (board_apply(&play->board, &play->rules, move, &after) == VERDICT_PLAYED &&
            solver_can_win(&after, &play->rules))
            return operation;
    }
    return NO_OPERATION;
}
