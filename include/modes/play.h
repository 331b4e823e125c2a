/* One player's hand in progress: the board, what is selected, the message of the moment, and the
 * latest change, from which the view derives its motion. The score is its screen's business. */
#pragma once

#include "base/clock.h"
#include "game/hint.h"

#define TOAST_DURATION (1500 * MILLISECOND)

enum { NO_OPERATION = -1 };

enum toast {
    TOAST_NONE,
    TOAST_ZERO,
    TOAST_REMAINDER,
    TOAST_WIN,
    TOAST_WRONG,
    TOAST_NO_WAY,      /* rightly called, which ends the hand */
    TOAST_KEEP_TRYING, /* wrongly called */
    TOAST_HAD_NO_WAY,  /* of the hand before this one */
};

/* How much of the hint is on show. */
enum advice { ADVICE_OFF, ADVICE_AIM, ADVICE_STEP };

/* The most that this hand has been helped. Only a new hand clears it. */
enum help { HELP_NONE, HELP_HINTED, HELP_PLAYED };

enum change_kind {
    CHANGE_DEALT,
    CHANGE_PLAYED,
    CHANGE_REFUSED,
    CHANGE_TAKEN_BACK,
    CHANGE_REVEALED
};

struct change {
    enum change_kind kind;
    int64_t since;
    struct board before;
    struct move move; /* played or refused */
};

struct play {
    struct rules rules;
    struct board board;
    struct board earlier[HAND_MAX - 1]; /* before each move so far */
    int selected;                       /* a slot, or NO_SLOT */
    int operation;                      /* an enum operation, or NO_OPERATION */
    enum toast toast;
    int64_t toast_since;
    enum advice advice;
    struct hint hint; /* for the board as it is, while advice or a given aim is on show */
    enum help help;
    bool given_aim; /* unasked, for the cards as dealt */
    struct hand last_hand;
    bool frozen;    /* its screen has taken it out of its player's hands */
    unsigned epoch; /* changes whenever the slots are laid anew */

    struct change change;
    int was_selected;
    int64_t selected_since;
};

/* Starts a hand, in a play that is zeroed or in use. Dealt LONG_AGO, it is at rest. */
void play_deal(struct play *play, const struct rules *rules, const struct hand *hand, int64_t now);

/* Each does nothing where its control would be disabled. */
void play_tap_card(struct play *play, int slot, int64_t now);
void play_tap_operation(struct play *play, enum operation operation);
void play_reset(struct play *play, int64_t now);
void play_undo(struct play *play, int64_t now);
/* Names the last step, then the next step, and then plays that. */
void play_hint(struct play *play, int64_t now);
void play_call_no_way(struct play *play, int64_t now);

/* These are its screen's doing, and count as no help. */
void play_show_toast(struct play *play, enum toast toast, int64_t now);
void play_give_aim(struct play *play);
void play_show_move(struct play *play, struct move move, int64_t now);
/* Freezes it, on a finished board of the same hand. */
void play_reveal(struct play *play, struct board board, int64_t now);

/* Ends a message whose time is up, and restores a hand that came out wrong. True when a solved
 * hand has been shown for long enough, and the next is due. */
bool play_advance(struct play *play, int64_t now);

/* Won, or rightly called as having no way. Nothing changes it after that. */
bool play_is_solved(const struct play *play);
/* Not frozen, solved or down to one card. */
bool play_takes_moves(const struct play *play);
bool play_can_undo(const struct play *play);
/* What solving it is worth, after the help that it has had. */
int play_points(const struct play *play);
/* Whether the advice on show is of this kind. */
bool play_advises(const struct play *play, enum hint_kind kind);
