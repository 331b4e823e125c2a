/* Where the seats of a table lie on the screen, and the parts within each seat. Seat 0 is at the
 * bottom of a landscape picture, and the rest follow anticlockwise. */
#pragma once

#include "base/panel.h"
#include "modes/table/vote.h"
#include "ui/board/layout.h"
#include "ui/page.h"

struct seating {
    int seats;
    bool one_a_side; /* otherwise they sit face to face, up to two a side */
};

enum { SEAT_BUTTONS = 2 };

/* All but the place is in the seat's own upright coordinates. */
struct seat_layout {
    struct view place; /* on the upright screen */
    struct rect frame;
    struct rect score;
    struct rect body;          /* everything under the top line */
    struct board_layout board; /* its message is on the top line */
    struct rect operator_room; /* around all four operators */
    struct rect buttons[SEAT_BUTTONS];
};

struct table_layout {
    struct rect hub; /* the one control that belongs to no seat */
    struct seat_layout seats[SEAT_MAX];
};

/* Each seat is laid out for its own rules. */
struct table_layout table_layout_of(struct seating seating, const struct panel *panel,
                                    const struct rules *const rules[SEAT_MAX]);

/* Returns whether every control would be 9 mm or more. */
bool seating_fits(struct seating seating, const struct panel *panel);
/* Returns this seating or the nearest that fits. That has 0 seats when none fits. */
struct seating seating_fitted(struct seating seating, const struct panel *panel);

/* Draws a small plan of the seating, in the seats' colours or else dimmed. */
void seating_describe(struct page *page, struct rect area, struct seating seating, bool lit);
