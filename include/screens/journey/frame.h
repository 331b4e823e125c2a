/* The layout that the Journey's boards share: a banner above the board, and a tray for a picture
 * and the buttons. The tray is at the player's side, or along the bottom of a portrait page. */
#pragma once

#include "ui/widgets.h"

struct journey_frame {
    struct rect home, back, mute, banner, board;
    struct rect tray;
    struct rect picture;    /* what the tray has room for besides its buttons; on top in portrait */
    struct rect buttons[3]; /* a large one, and two small */
};

struct journey_frame journey_frame_of(const struct page *page);
/* Draws the tray, and the buttons that lead home and back to the map, and mute. */
void journey_frame_describe(struct page *page, const struct journey_frame *frame, int home_verb,
                            int back_verb);
