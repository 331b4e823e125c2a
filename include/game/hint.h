/* Help from the board as it stands. A hint follows the easiest play that keeps the moves made so
 * far, so a child who takes its move is given the same aim again. It leads through a negative
 * number only when every play from here does, and then through as few fractions as it can. */
#pragma once

#include "game/board.h"

enum hint_kind {
    HINT_STEP, /* the board can still win */
    HINT_UNDO, /* the board cannot win, but the hand as dealt can */
    HINT_NONE, /* the hand has no solution */
    HINT_WON,  /* nothing is left to do */
};

/* A step between two numbers, which need not be on the table yet. */
struct aim {
    struct fraction left;
    enum operation operation;
    struct fraction right;
};

struct hint {
    enum hint_kind kind;
    struct aim aim;    /* for HINT_STEP: the last step, which makes the target */
    struct move move;  /* for HINT_STEP: the next move toward it */
    unsigned sides[2]; /* for HINT_STEP: the slots that make the aim's left and right, as bits */
};

struct hint hint_for_board(const struct board *board, const struct rules *rules);

/* Scores a winning play. A hint follows the easiest of the plays with the highest score. */
typedef int play_order(const struct expression *play);
struct hint hint_preferring(const struct board *board, const struct rules *rules,
                            play_order *order);
/* Returns the board that following every such hint leads to. The hand must have a way. */
struct board hint_follow_all(const struct hand *hand, const struct rules *rules, play_order *order);
