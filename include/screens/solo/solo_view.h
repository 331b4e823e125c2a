/* Describes a solo game: the board, the score, and the buttons around them. */
#pragma once

#include "screens/solo/solo_game.h"

/* A screen's `describe`, for a state that is a struct solo_game. */
void solo_describe(const void *state, const struct context *context, struct page *page);
