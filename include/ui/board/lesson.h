/* The first hand, which teaches the three taps without a word: a finger points to each in turn. It
 * forces nothing, and follows a child who goes another way. */
#pragma once

#include "modes/play.h"
#include "ui/board/layout.h"
#include "ui/page.h"

/* Call this in place of board_describe. */
void lesson_describe(struct page *page, const struct play *play, const struct board_layout *layout,
                     struct rect undo_button);
