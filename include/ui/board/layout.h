/* Where the parts of one board lie. */
#pragma once

#include "base/geometry.h"
#include "game/fraction.h"
#include "game/rules.h"

struct board_layout {
    struct rect cards; /* the whole space for cards, which the finale takes over */
    struct rect slots[HAND_MAX];
    struct rect feedback;
    struct rect operators[OPERATION_COUNT]; /* squares */
    struct point strays[HAND_MAX]; /* how far a card is drawn from its slot, on its way there */
    bool has_dots; /* the cards show their values as dots, for a child who is still counting */
};

/* Stacks the cards, the message and the operators. A tall area gets two rows of cards. */
struct board_layout board_layout_in(struct rect area, const struct rules *rules);

/* Sets just the cards, as large as they fit in `area`, in one row or two. */
void board_layout_cards(struct board_layout *layout, struct rect area, int count);
