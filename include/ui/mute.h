/* The button that mutes the game. It is there only while something can be heard. */
#pragma once

#include "ui/widgets.h"

/* The app acts on this verb itself, whichever screen has the button. */
enum { VERB_MUTE = -1 };

struct button mute_button(const struct page *page);
/* Takes the button's square off the right of a bar, and returns it. That is empty with no button.
 */
struct rect mute_cut(const struct page *page, struct rect *bar);
void mute_describe(struct page *page, struct rect rect);
