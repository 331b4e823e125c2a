/* A match at the table: its seats, its phases, and what all four games share. Each game adds its
 * own rules through a struct match_game. Seats never affect one another but through those. */
#pragma once

#include "records/records.h"
#include "screens/context.h"
#include "screens/table/seating.h"
#include "ui/board/controls.h"

enum match_verb {
    VERB_JOIN = BOARD_VERB_COUNT,
    VERB_SEAT_LEVEL,
    VERB_SEAT_WHO,
    VERB_BEGIN,
    VERB_PASS,
    VERB_BUZZ,
    VERB_PAUSE,
    VERB_RESUME,
    VERB_END,
    VERB_REMATCH,
    VERB_LEAVE,
};

enum phase {
    PHASE_JOINING,
    PHASE_COUNTDOWN,
    PHASE_OPEN,
    PHASE_SETTLING, /* one seat is first, unless a touch that is still on its way was earlier */
    PHASE_CLAIMED,  /* one seat has the buzzer */
    PHASE_SHOWING,  /* how the hand ended */
    PHASE_RESULTS,
};

struct seat {
    bool joined;
    struct player player;
    struct play play;
    bool has_tried; /* this hand, which is not yet recorded */
    int score, hands;
    int level;        /* in the games where each has their own */
    bool keeps_level; /* the teacher has fixed it */
    struct ladder ladder;
    int64_t dealt_at;
    bool locked_out, called_wrongly; /* in this hand of Buzzer */
    int64_t joined_at;
    int64_t first_at; /* when it finished or buzzed in this hand, or NEVER */
};

struct match {
    const struct match_game *game;
    struct seating seating;
    struct rules rules;
    bool has_pupils; /* who could sign in */
    struct seat seats[SEAT_MAX];
    int64_t last_press[SEAT_MAX];

    enum phase phase;
    int64_t phase_end; /* or NEVER */
    int64_t ended_at;  /* when the results came up */
    int goal;          /* the hands that Together asks for */
    struct vote vote;  /* to pass the hand, or for a rematch */

    bool paused;
    int64_t paused_since;
    struct vote vote_to_end;

    /* Of the games where all share a hand. */
    struct hand hand;
    int hand_number; /* from 1 */
    unsigned takers; /* the seats that have the buzzer, or that solved the hand */
    struct ladder ladder;
    struct deck deck;
};

struct match_game {
    const char *name, *symbol;
    enum string title, blurb;
    int hands;           /* that all share, or 0 when each seat has its own */
    int second_button;   /* the verb of the one beside Undo */
    bool is_cooperative; /* else it is won on points if hands are shared, and on hands if not */
    bool has_buzzer;
    /* Deals the first hands. */
    void (*begin)(struct match *match, struct context *context);
    /* A board's verb or VERB_BUZZ, from a seat that has joined. */
    void (*act)(struct match *match, struct context *context, struct press press);
    /* Does one thing that has fallen due, and says whether there was one. */
    bool (*advance)(struct match *match, struct context *context);
};

enum { TABLE_GAME_COUNT = 4 };
extern const struct match_game race_game, fair_game, together_game, buzzer_game;
/* By enum table_game. */
extern const struct match_game *const match_games[TABLE_GAME_COUNT];

/* The chosen seating, or the nearest that fits the panel. It has 0 seats when none does. */
struct seating match_seating(const struct context *context);

/* Starts in PHASE_JOINING, from a zeroed match. */
void match_init(struct match *match, const struct context *context);
void match_begin(struct match *match, struct context *context);
void match_end(struct match *match, struct context *context);
void match_set_paused(struct match *match, bool paused, int64_t now);
void match_act(struct match *match, struct context *context, struct press press);
void match_advance(struct match *match, struct context *context);
/* When match_advance next has something to do, but for the seats' own messages. */
int64_t match_next_change(const struct match *match);

/* A hand counts only for a seat that pressed something in it, since a child may have walked off. */
void seat_record_hand(struct seat *seat, struct context *context, enum outcome outcome);

void match_enter_phase(struct match *match, enum phase phase, int64_t end);
unsigned match_joined(const struct match *match);
/* The vote of the present phase, among the seats that may still play. */
int64_t match_vote_carries_at(const struct match *match);
/* When the seats that have not voted to end may be overruled, by one more press of End. */
int64_t match_may_end_at(const struct match *match);
int match_hands_solved(const struct match *match);
/* The seats that come first. */
unsigned match_leaders(const struct match *match);
