/* Plays any screen from a keyboard, through the same controls as a finger. The arrows move a ring
 * from control to control and Enter presses; 1 to 4, the signs and Backspace press the board of
 * the seat that the ring is in. */
#pragma once

#include "ui/page.h"

/* A zeroed struct keyboard shows no ring. */
struct keyboard {
    bool shown;
    char focus[HIT_TARGET_NAME_CAPACITY];
    struct point last_seen; /* where to look for another control if the focused one has gone */
};

/* Returns the control that this key presses, or NULL. */
const struct hit_target *keyboard_follow(struct keyboard *keyboard, const struct page *page,
                                         enum key key);

/* Adds the ring to a page that has been described. */
void keyboard_describe(const struct keyboard *keyboard, struct page *page);
