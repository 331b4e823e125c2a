/* Every way to play a board out to 24, found by trying each legal move in exact arithmetic. */
#pragma once

#include "game/board.h"

/* Calls visit() with each winning play: the board's sum so far, then the steps that finish it.
 * Returns how many there are. a + b and b + a are one move, and so are a × b and b × a; it comes
 * the way round that needs fewer brackets. A board that is won already has one play. */
int solver_visit_plays(const struct board *board, const struct rules *rules,
                       void (*visit)(const struct expression *play, void *context), void *context);

bool solver_can_win(const struct board *board, const struct rules *rules);
