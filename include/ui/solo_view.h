/* Describes a solo game: the board, the score, and the buttons around them. */
#pragma once

#include "ui/solo_game.h"

/* Returns the place that it has left for a heading. */
struct rect solo_describe(struct page *page, const struct solo_game *game,
                          const struct context *context);
