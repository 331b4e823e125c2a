/* The end of a hand: the whole expression, written so that it leads up to the last card. */
#pragma once

#include "modes/play.h"
#include "ui/board/layout.h"
#include "ui/page.h"

struct finale_layout {
    struct rect expression;
    int text_size;
    struct rect card;
};

/* The board must have one card left. */
struct finale_layout finale_layout_of(const struct page *page, const struct board *board,
                                      const struct board_layout *layout);

/* Draws the expression, and confetti for a win, but not the card itself. */
void finale_describe(struct page *page, const struct play *play, const struct board_layout *layout);
