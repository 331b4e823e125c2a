/* What the controls of a board mean, on any screen. */
#pragma once

#include "modes/play.h"
#include "ui/widgets.h"

/* The verbs of a board's controls. A screen numbers its own from BOARD_VERB_COUNT. */
enum board_verb {
    VERB_CARD,
    VERB_OPERATION,
    VERB_UNDO,
    VERB_RESET,
    VERB_HINT,
    VERB_NO_WAY,
    BOARD_VERB_COUNT
};

/* The button for one of the verbs from VERB_UNDO on, for its screen to place. */
struct button board_button(const struct page *page, const struct play *play, enum board_verb verb);

/* Does what one of these controls asks. True when that solves the hand. */
bool board_act(struct play *play, struct press press, int64_t now);

/* The name of an operator's control. */
const char *operator_name(enum operation operation);
