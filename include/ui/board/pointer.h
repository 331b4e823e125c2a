/* The finger that shows a child where to tap, without a word. Its label is named `pointer`. */
#pragma once

#include "modes/play.h"
#include "ui/board/layout.h"
#include "ui/page.h"

/* A control that can be pointed at. */
struct pointed {
    struct phrase name;
    struct rect rect;
};

/* Returns the card or the sign that a tap presses. */
struct pointed pointed_by_tap(const struct board_layout *layout, struct action tap);

/* Returns the next tap of a hint's step, or the sign for a picked pair, or else Undo. */
struct pointed pointed_by_hint(const struct play *play, struct hint hint,
                               const struct board_layout *layout, struct rect undo_button);

/* The finger nods twice from `since` on, and is then still. */
void pointer_describe(struct page *page, const struct board_layout *layout, struct pointed target,
                      int64_t since);
/* An animal stands in for the finger, and has come this share of the way from one control to the
 * next. */
void pointer_describe_animal(struct page *page, const struct board_layout *layout,
                             const char *animal, struct rect from, struct rect to, float share);
