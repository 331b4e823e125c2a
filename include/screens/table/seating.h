/* Where the seats of a table lie on the screen, and the parts within each seat. Seat 0 is at the
 * bottom of a landscape picture, and the rest follow anticlockwise. A track lies between them. At a
 * wall screen the players stand side by side instead, with the track above them. */
#pragma once

#include "base/panel.h"
#include "modes/table/vote.h"
#include "ui/board/layout.h"
#include "ui/page.h"

struct seating {
    int seats;
    bool one_a_side; /* otherwise they sit face to face, up to two a side, or stand at a wall */
};

enum { SEAT_BUTTONS = 2 };

/* All but the place is in the seat's own upright coordinates. */
struct seat_layout {
    struct view place; /* on the upright screen */
    struct rect frame;
    struct rect badge, score;  /* at the two ends of the top line */
    struct rect body;          /* everything under the top line */
    struct board_layout board; /* its message is on the top line */
    struct rect operator_room; /* around all four operators */
    struct rect buttons[SEAT_BUTTONS];
    struct rect swap; /* a button beside the cards, if the game has one */
};

struct table_layout {
    struct rect hub, mute; /* the controls that belong to no seat */
    struct view track;
    struct seat_layout seats[SEAT_MAX];
};

/* What a table must find room for. */
struct table_needs {
    const struct rules *rules[SEAT_MAX]; /* of each seat */
    bool has_swap, has_mute;
};

struct table_layout table_layout_of(struct seating seating, const struct panel *panel,
                                    const struct table_needs *needs);
bool seating_is_in_a_row(struct seating seating, const struct panel *panel);

/* Returns whether every control would be 9 mm or more. */
bool seating_fits(struct seating seating, const struct panel *panel);
/* Returns this seating or the nearest that fits. That has 0 seats when none fits. */
struct seating seating_fitted(struct seating seating, const struct panel *panel);

/* Draws a small plan of the seating, which is dimmed if it does not fit the panel. */
void seating_describe(struct page *page, struct rect area, struct seating seating,
                      const struct panel *panel);
