/* The end of a hand: the whole sum, written so that it leads up to the last card. */
#pragma once

#include "modes/play.h"
#include "ui/board/layout.h"
#include "ui/page.h"

struct finale_layout {
    struct rect expression;
    int text_size;
    struct rect card;
};

/* For a board with one card left. */
struct finale_layout finale_layout_of(const struct page *page, const struct board *board,
                                      const struct board_layout *layout);

/* All but the card itself: the sum, and confetti for a win. */
void finale_describe(struct page *page, const struct play *play, const struct board_layout *layout);
