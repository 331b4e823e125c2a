/* Finds every winning play of a board, by trying each legal move in exact arithmetic. */
#pragma once

#include "game/board.h"

/* Calls visit() with each winning play: the board's expression so far, then the steps that finish
 * it. Returns the number of plays. a + b and b + a count as one move, as do a × b and b × a, in the
 * order that needs fewer brackets. A board that is already won has one play. */
int solver_visit_plays(const struct board *board, const struct rules *rules,
                       void (*visit)(const struct expression *play, void *context), void *context);

bool solver_can_win(const struct board *board, const struct rules *rules);
