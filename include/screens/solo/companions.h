/* The Journey's animals in Practice: friends who cheer a win, and one who offers its chapter. */
#pragma once

#include "game/journey.h"
#include "ui/board/layout.h"
#include "ui/page.h"

/* The player's friends hop once in this row, from `since` on. There must be at least one. */
void friends_describe(struct page *page, struct rect row, const struct journey *journey,
                      int64_t since);
/* A tiny panel has no room for the offer. */
bool offer_fits(const struct page *page, const struct board_layout *board);
/* Shows a button named `offer` between the cards and the signs. The chapter is its argument. */
void offer_describe(struct page *page, const struct board_layout *board, int chapter, int verb);
