/* One player's hand in progress: the board, what is selected, and what last happened, from which
 * the view derives its message and its motion. Every mode is built on it, and keeps the score. */
#pragma once

#include "base/action.h"
#include "game/hint.h"
#include "modes/event.h"

/* How long a win, a wrong end or a refusal stays in view. */
#define NEWS_DURATION (1500 * MILLISECOND)

/* What a player can do on any board. A mode numbers its own verbs from BOARD_VERB_COUNT. */
enum board_verb {
    VERB_CARD,      /* the argument is the slot */
    VERB_OPERATION, /* the argument is an enum operation */
    VERB_UNDO,
    VERB_RESET,
    VERB_HINT, /* names the last step, then the next step, and then plays that step */
    VERB_NO_WAY,
    VERB_PAIR, /* the argument is the slot that was dragged, and `onto` the slot under it */
    VERB_UNPAIR,
    BOARD_VERB_COUNT
};

enum { NO_OPERATION = -1, POINTS_OF_A_HAND = 10 };

/* How much of the hint is on show. */
enum advice { ADVICE_OFF, ADVICE_AIM, ADVICE_STEP };

/* The most help that this hand has had; a hand with HELP_PLAYED does not count. Only a new hand
 * clears it. */
enum help { HELP_NONE, HELP_HINTED, HELP_PLAYED };

enum change_kind {
    CHANGE_DEALT,
    CHANGE_PLAYED,
    CHANGE_REFUSED,
    CHANGE_TAKEN_BACK,
    CHANGE_REVEALED
};

/* The latest change of the cards. */
struct change {
    enum change_kind kind;
    int64_t since;
    struct board before;
    struct move move; /* that was played or refused */
};

struct play {
    struct rules rules;
    struct board board;
    struct board earlier[HAND_MAX - 1]; /* the board before each move so far */
    int selected;                       /* a slot, or NO_SLOT */
    int partner;                        /* the slot that it was dropped on, or NO_SLOT */
    int operation;                      /* an enum operation, or NO_OPERATION */
    bool solved; /* won, or rightly said to have no way; no action changes the play after that */
    bool frozen; /* the mode has taken the cards out of the player's hands */
    enum advice advice;
    struct hint hint;   /* for the board as it is, while advice or a given aim is on show */
    play_order *taught; /* which play a hint follows, or NULL for the easiest */
    enum help help;
    bool given_aim; /* the last step is shown unasked, while no move has been made */
    /* The mode sets this after dealing, if the hand is to be counted against others or a clock. A
     * second step that is shown then forfeits it, and guessing makes the player wait. */
    bool is_counted;
    bool has_seen_step;
    int guessing; /* grows with each hint and each move taken back after the first hint */
    int slips;    /* wrong ends, and hands with a step shown, since the last clean win */
    struct move step_seen;
    int step_seen_after; /* this many moves */
    int64_t dealt_at;
    struct hand last_hand;
    bool has_moved; /* even if every move was taken back */
    int wrong_ends;
    int64_t spent, touched_at; /* the player's time on the hand, up to their latest action */
    unsigned epoch;            /* changes whenever the slots are laid anew */

    enum event_kind news; /* the latest event that the player should read about, or EVENT_NONE */
    int64_t news_since;
    struct change change;
    int was_selected;
    int64_t selected_since;
    int64_t early_sign_at; /* when a sign was tapped before any card, or LONG_AGO */
};

/* Starts a hand, in a play that is zeroed or in use. */
void play_deal(struct play *play, const struct rules *rules, const struct hand *hand, int64_t now);
/* Ends the motion of the cards at once. */
void play_settle(struct play *play);
/* Carries out a board's verb. Returns EVENT_NONE when the action changes nothing. */
enum event_kind play_act(struct play *play, struct action action, int64_t now);
/* The player has pressed something off the board, so their time on the hand runs up to now. */
void play_note_presence(struct play *play, int64_t now);
/* Ends news whose time is up, and restores a hand that came out wrong. Returns true when a solved
 * hand has been in view for long enough, and the next is due. */
bool play_advance(struct play *play, int64_t now);

/* These functions are for the mode's own use, and none counts as help. */
enum event_kind play_announce(struct play *play, enum event_kind news, int64_t now);
enum event_kind play_move(struct play *play, struct move move, int64_t now);
void play_pick_pair(struct play *play, int first, int second, int64_t now);
enum event_kind play_reset(struct play *play, int64_t now);
void play_give_aim(struct play *play);
/* Freezes the play on a finished board of the same hand. */
void play_reveal(struct play *play, struct board board, int64_t now);

/* The player has made the target, as opposed to being shown it or saying that there is no way. */
bool play_is_won(const struct play *play);
/* The play is not frozen, solved or down to one card. */
bool play_takes_moves(const struct play *play);
bool play_can_undo(const struct play *play);
/* Returns the move that a sign makes of the picked pair. A drop has no order, so − takes the
 * smaller from the larger, and ÷ goes the way that the rules allow, the dragged card first. */
struct move play_move_of_pair(const struct play *play, enum operation operation);
/* Returns a slot that holds the target while other cards are left to use, or NO_SLOT. */
int play_early_target(const struct play *play);
/* The player seems to take that card for a win, since they have made it or chosen it. */
bool play_overlooks_cards(const struct play *play);
/* Returns when the cards or the selection last changed, or a sign was tapped too early. */
int64_t play_last_change(const struct play *play);
/* Whether the advice on show is of this kind. */
bool play_advises(const struct play *play, enum hint_kind kind);
/* The next hint would show a second step of a hand that is counted, or play one. */
bool play_hint_would_forfeit(const struct play *play);
/* The aim would be that second step itself, so only the warning may be shown. */
bool play_withholds_aim(const struct play *play);
/* Returns when the news is over, and a solved hand makes way for the next. */
int64_t play_news_end(const struct play *play);
/* The news lasts longer than usual because of guessing, and no action cuts it short. */
bool play_must_wait(const struct play *play);
/* What solving the hand is worth, and how it counts, after the help that it has had. */
int play_points(const struct play *play);
enum outcome play_outcome(const struct play *play);
/* The player has really tried the hand: they had a hint, a wrong end, or a minute with moves. */
bool play_was_tried(const struct play *play, int64_t now);
/* Makes the EVENT_HAND_OVER for this hand. */
struct event play_hand_over(const struct play *play, int seat, enum outcome outcome, int64_t now);

static inline bool event_solves(enum event_kind kind)
{
    return kind == EVENT_WON || kind == EVENT_NO_WAY;
}
