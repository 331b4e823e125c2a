/* Describes a play: its cards with their motion and their drags, its operators and its message.
 * Every screen that has a board uses this one. If the page has a gallery, the cards are shown large
 * in it too. */
#pragma once

#include "ui/board/controls.h"
#include "ui/board/layout.h"

void board_describe(struct page *page, const struct play *play, const struct board_layout *layout);

/* These draw the parts, for a screen that has no operators or has messages of its own. */
void board_describe_cards(struct page *page, const struct play *play,
                          const struct board_layout *layout);
/* This one points at no card, for a screen that has a finger of its own. */
void board_describe_guided_cards(struct page *page, const struct play *play,
                                 const struct board_layout *layout);
void board_describe_operators(struct page *page, const struct play *play,
                              const struct board_layout *layout);
