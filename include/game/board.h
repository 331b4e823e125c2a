/* The cards on the table, as a small value. A move gives a new board and leaves the old one. */
#pragma once

#include "game/cards.h"
#include "game/expression.h"

enum { NO_SLOT = -1 };

struct board {
    struct hand hand;             /* as dealt; card i began in slot i, as term i */
    struct expression expression; /* the cards, then each move so far */
    int slots[HAND_MAX];          /* the term that lies in each slot, or NO_TERM */
};

/* The result takes the first slot, and the second slot empties. */
struct move {
    int first;
    enum operation operation;
    int second;
};

enum verdict {
    VERDICT_PLAYED,
    VERDICT_ZERO,      /* it would divide by zero */
    VERDICT_REMAINDER, /* it would need a fraction, and the rules allow none */
    VERDICT_NEGATIVE,  /* it would go below 0, and the rules do not allow that */
    VERDICT_ILLEGAL,   /* an empty slot, one slot twice, or an operation that is not in play */
};

struct board board_of_hand(const struct hand *hand);

/* Writes *after only for VERDICT_PLAYED. `after` may point to the same board as `before`. */
enum verdict board_apply(const struct board *before, const struct rules *rules, struct move move,
                         struct board *after);

/* Returns the move for the next step of `expression`, which must begin as the board's does. */
struct move board_next_move(const struct board *board, const struct expression *expression);

/* Returns the board after the first `moves` steps of a play of this hand, which the rules allow. */
struct board board_along(const struct hand *hand, const struct rules *rules,
                         const struct expression *play, int moves);

/* Returns the term in a slot, or NULL when the slot is empty or does not exist. */
const struct term *board_term(const struct board *board, int slot);
/* Returns the slot whose card has taken in this term, or NO_SLOT if there is no such term. */
int board_slot_holding(const struct board *board, int term);
int board_moves_made(const struct board *board);
int board_cards_left(const struct board *board);
/* A board is won when one card is left and its value is the target. */
bool board_is_won(const struct board *board, const struct rules *rules);
