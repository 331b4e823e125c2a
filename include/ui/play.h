/* One player's hand in progress: the board, what is selected, the message of the moment, and the
 * latest change, from which the view derives its motion. Points are its screen's business. */
#pragma once

#include "base/clock.h"
#include "game/board.h"

#define TOAST_DURATION (1500 * MILLISECOND)

enum { NO_OPERATION = -1 };

enum toast { TOAST_NONE, TOAST_ZERO, TOAST_REMAINDER, TOAST_WIN, TOAST_WRONG };

enum change_kind { CHANGE_DEALT, CHANGE_PLAYED, CHANGE_REFUSED, CHANGE_TAKEN_BACK };

struct change {
    enum change_kind kind;
    int64_t since;
    struct board before;
    struct move move; /* played or refused */
};

struct play {
    struct rules rules;
    struct board board;
    int selected;  /* a slot, or NO_SLOT */
    int operation; /* an enum operation, or NO_OPERATION */
    enum toast toast;
    int64_t toast_since;
    unsigned epoch; /* changes whenever the slots are laid anew */

    struct change change;
    int was_selected;
    int64_t selected_since;
};

/* Starts a hand, in a play that is zeroed or in use. Dealt LONG_AGO, it is at rest. */
void play_deal(struct play *play, const struct rules *rules, const struct hand *hand, int64_t now);

/* True when this tap wins the hand. */
bool play_tap_card(struct play *play, int slot, int64_t now);
void play_tap_operation(struct play *play, enum operation operation);
void play_reset(struct play *play, int64_t now);

/* Ends a message whose time is up, and restores a hand that came out wrong. True when a won hand
 * has been shown for long enough, and the next is due. */
bool play_advance(struct play *play, int64_t now);

/* One card is left, right or wrong. */
bool play_is_over(const struct play *play);
