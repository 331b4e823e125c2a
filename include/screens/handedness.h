/* Which side a player's buttons are on. The `left_handed` setting holds until a player chooses. */
#pragma once

#include "screens/context.h"
#include "ui/page.h"

/* These functions are about whoever is playing alone. A pupil's choice is saved. */
bool handedness_is_left(struct context *context);
void handedness_switch(struct context *context);

/* Shows the square button `other_hand`: a hand, and an arrow to where the buttons would go. */
void handedness_describe_button(struct page *page, struct rect rect, int verb);
