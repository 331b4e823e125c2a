/* Where the parts of the solo screen lie. The score and the buttons are at the right of a
 * landscape page, and along the top and the bottom of a portrait one. */
#pragma once

#include "ui/board_layout.h"
#include "ui/page.h"

enum { SOLO_BUTTON_MAX = 4 };

struct solo_layout {
    struct rect title;
    struct board_layout board;
    struct rect tray; /* the darker ground behind the buttons */
    struct rect score;
    struct rect buttons[SOLO_BUTTON_MAX];
};

struct solo_layout solo_layout_of(const struct page *page, const struct rules *rules, int buttons);
