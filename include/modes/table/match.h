/* A match at the table: its seats, its phases, and what all the table games share. Each game adds
 * its own rules through a struct match_game, and seats affect one another only through those.
 * Sets of seats are bit masks. */
#pragma once

#include "modes/dealing.h"
#include "modes/play.h"
#include "modes/table/handicap.h"
#include "modes/table/vote.h"

/* Every action but VERB_PAUSE comes from a seat. */
enum match_verb {
    VERB_JOIN = BOARD_VERB_COUNT,
    VERB_LEAVE_SEAT,
    VERB_SEAT_LEVEL,
    VERB_BEGIN,
    VERB_PASS, /* votes to pass the hand that all share */
    VERB_SWAP, /* takes another hand of its own; in Together, a friend gets the old one */
    VERB_BUZZ,
    VERB_PAUSE,
    VERB_RESUME,
    VERB_END,
    VERB_REMATCH,
    MATCH_VERB_COUNT
};

enum phase {
    PHASE_JOINING,
    PHASE_COUNTDOWN,
    PHASE_OPEN,
    PHASE_SETTLING, /* one seat is first, unless a touch that is still on its way was earlier */
    PHASE_CLAIMED,  /* one seat has the buzzer */
    PHASE_SHOWING,  /* the seats see how the hand ended */
    PHASE_RESULTS,
};

/* A hand that one seat has passed to another. It keeps its rules. */
struct gift {
    struct hand hand; /* empty if there is no gift */
    struct rules rules;
    int from;
    int64_t since;
};

struct seat {
    bool joined, is_late; /* for the match that is on */
    bool is_leaving;      /* one more press of Leave gives up its points */
    int64_t joined_at;
    struct play play;
    bool has_pressed; /* something in this hand, which is not yet recorded */
    int recorded;     /* hands in this match */
    int score, hands;
    int wins; /* in this match and the rematches before it */

    /* These are for the games in which each seat has its own hands. */
    struct dealer *dealer; /* the match's, unless the caller gives the seat other rules */
    int level, first_level;
    bool keeps_level; /* the teacher has fixed the level */
    struct ladder ladder;
    struct gift gift; /* waits to be the next hand */
    int given_by;     /* the seat that passed on the hand in play, or NO_SEAT */

    /* These are for one hand that all the seats share. */
    bool locked_out, called_wrongly;
    int64_t first_at; /* when the seat finished or buzzed, or NEVER */
};

struct match {
    /* The caller sets these, and zeroes the rest. */
    const struct match_game *game;
    struct dealing dealing;
    int seat_count;
    int64_t answer_time; /* how long a seat keeps the buzzer */
    bool has_names;      /* a pupil is signed in, so a rematch starts with joining */
    int64_t part;        /* a number for this match in the records; a rematch takes the next */

    struct rules rules; /* of the hands that all the seats share */
    struct seat seats[SEAT_MAX];
    int64_t last_press[SEAT_MAX];
    enum phase phase;
    int64_t phase_end;   /* or NEVER */
    int64_t ended_at;    /* when the results came up */
    int goal;            /* the hands that Together asks for */
    struct vote vote;    /* to pass the hand, or for a rematch */
    bool was_played_out; /* to its end and against somebody, and not ended by a vote */
    int rematches;
    int64_t ticked;

    int piece_count; /* each hand that counts in Together adds a piece to its picture */
    int pieces[SEAT_MAX * FAIR_GOAL]; /* the seat that added each */

    bool paused;
    int64_t paused_since;
    bool claim_was_paused; /* the seat that has the buzzer may be interrupted only once */
    struct vote vote_to_end;

    /* These are for the games in which all the seats share a hand. */
    struct hand hand;
    int hand_number; /* from 1 */
    unsigned takers; /* the seats that have the buzzer, or that solved the hand */
    struct ladder ladder;
    struct deck deck;

    struct events events; /* collected during one call */
};

struct match_game {
    int hands;           /* how many all the seats share, or 0 when each seat has its own */
    bool is_cooperative; /* otherwise points win if hands are shared, and else hands win */
    bool has_buzzer;
    /* Deals the first hands. */
    void (*begin)(struct match *match, int64_t now);
    /* Gives one seat a fresh start, where seats have their own hands; or NULL. */
    void (*start_seat)(struct match *match, int seat, int64_t now);
    /* Carries out a board's verb, VERB_BUZZ or VERB_SWAP. */
    void (*act)(struct match *match, struct action action, int64_t now);
    /* Does one thing that has fallen due, and returns whether there was one. */
    bool (*advance)(struct match *match, int64_t now);
    /* Puts this hand on every board whose rules have that many cards. */
    void (*deal)(struct match *match, const struct hand *hand, int64_t now);
};

extern const struct match_game race_game, fair_game, together_game, buzzer_game;

/* Starts the match in PHASE_JOINING. */
void match_init(struct match *match);
/* Deals at once, with no countdown. */
void match_begin(struct match *match, int64_t now);
/* The caller has given the seat to another child, with that child's level and rules. */
void match_change_tenant(struct match *match, int seat, int64_t now);
void match_set_paused(struct match *match, bool paused, int64_t now);
/* Each of these functions returns what has happened. */
struct events match_act(struct match *match, struct action action, int64_t now);
struct events match_advance(struct match *match, int64_t now);
/* Ends a hand that is being shown, and puts this one on every board unless the match is over. */
struct events match_deal(struct match *match, const struct hand *hand, int64_t now);

/* The players leave. A hand that one of them really tried is a miss. */
struct events match_leave(struct match *match, int64_t now);

/* When match_advance next has something to do, apart from the news in each seat's play. */
int64_t match_next_change(const struct match *match);
/* Returns the rules by which a seat gets its next hand. */
const struct rules *match_rules_of(const struct match *match, const struct seat *seat);
unsigned match_joined(const struct match *match);
/* When the vote of the present phase carries, among the seats that may still play. */
int64_t match_vote_carries_at(const struct match *match);
/* When one more press of End can overrule the seats that have not voted to end. */
int64_t match_may_end_at(const struct match *match);
/* Returns the seat's points where hands are shared, and else its hands. */
int match_result(const struct match *match, int seat);
/* Returns a place from 1, which equal results share. */
int match_place(const struct match *match, int seat);
unsigned match_leaders(const struct match *match);
/* Returns the leaders, or in Together every seat once the goal is reached. */
unsigned match_winners(const struct match *match);
/* Returns how far a seat has come, from 0 to 1. The leader reaches 1 as the match ends. */
float match_share(const struct match *match, int seat);
/* Returns the time from which a seat that has its own hands may swap this one, or NEVER. */
int64_t match_may_swap_at(const struct match *match, int seat);

/* The remaining functions are for the games. */
void match_enter_phase(struct match *match, enum phase phase, int64_t end);
/* Carries out a board's verb in the action's seat, and adds the event that it returns. */
enum event_kind match_play(struct match *match, struct action action, int64_t now);
/* A hand is recorded only for a seat that pressed something, since a child may have walked off. */
void match_hand_over(struct match *match, int seat, enum outcome outcome, int64_t now);
void match_end(struct match *match, int64_t now);
