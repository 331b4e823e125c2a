/* A row of the levels that the rules have to offer, named level_auto and level1 to level5. */
#pragma once

#include "game/levels.h"
#include "ui/page.h"

/* `usual` and `chosen` are values of the `level` setting, and so is the argument of a press. The
 * first button mixes the levels if that is usual, and else follows the player. */
void level_picker_describe(struct page *page, struct rect bar, const struct levels *levels,
                           int usual, int chosen, int verb);
