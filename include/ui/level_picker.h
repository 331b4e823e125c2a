/* A row of the levels that the rules have to offer, named level_auto and level1 to level5. */
#pragma once

#include "screens/context.h"
#include "ui/page.h"

/* A press on a level has `verb`, and the new value of the `level` setting as its argument. */
void level_picker_describe(struct page *page, const struct context *context, struct rect bar,
                           int chosen, int verb);
