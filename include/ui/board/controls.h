/* The names and buttons of a board's controls, which are the same on every screen. */
#pragma once

#include "modes/play.h"
#include "ui/widgets.h"

/* Makes the button for one of the verbs from VERB_UNDO on, for its screen to place. */
struct button board_button(const struct page *page, const struct play *play, enum board_verb verb);

/* Returns the name of an operator's control. */
const char *operator_name(enum operation operation);
const char *operator_symbol(enum operation operation);
