/* Describes a play: its cards with their motion, its operators and its message. Every screen that
 * has a board uses this one. */
#pragma once

#include "ui/board_layout.h"
#include "ui/page.h"
#include "ui/play.h"

/* The verbs of a board's controls. A screen numbers its own from BOARD_VERB_COUNT. */
enum { VERB_CARD, VERB_OPERATION, BOARD_VERB_COUNT };

void board_describe(struct page *page, const struct play *play, const struct board_layout *layout);
