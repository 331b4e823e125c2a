/* Class: one hand lies in front of a whole class, and the teacher sets the pace. Children come up
 * to try their ways, and the teacher shows the rest a step at a time. */
#pragma once

#include "modes/class/round.h"
#include "modes/class/teams.h"
#include "modes/dealing.h"
#include "modes/play.h"

enum {
    VERB_TRY = BOARD_VERB_COUNT,
    VERB_STOP_TRYING,
    VERB_SHOW,
    VERB_NEXT,
    VERB_PREVIOUS,
    VERB_FORWARD, /* from a presenter's remote: shows a step, or else goes to the next hand */
    VERB_BACKWARD,
    VERB_POINT, /* the argument is the team */
    VERB_UNDO_POINT,
    VERB_TEAMS, /* the argument is the number of teams */
    CLASS_VERB_COUNT
};
enum { NO_HIGHLIGHT = -1 };

struct classroom {
    /* The teacher may change these two at any time, and classroom_advance follows. */
    struct dealing dealing;
    int chosen_seconds; /* on the timer, or 0 for no timer */

    struct round round;
    struct round previous; /* its hand is empty when there is none */
    struct ladder ladder;
    struct play play;   /* the big cards */
    bool trying;        /* a child is at the screen */
    int highlight;      /* the entry of the round that was last found or shown */
    bool was_new;       /* the way that a child last found was not yet on the board */
    int64_t finale_end; /* when a finished way leaves the big cards, or NEVER */
    int level;          /* at which this hand was dealt */
    int timer_seconds;
    int64_t timer_start;
    int team_count; /* or 0 for no points */
    struct teams teams;
};

/* Deals the first hand, in a classroom that is zeroed but for its dealing. */
void classroom_start(struct classroom *room, int64_t now);
/* Goes on to this hand. Its cards move from `since`. */
void classroom_deal(struct classroom *room, const struct hand *hand, int64_t since, int64_t now);
/* Returns what has happened. */
struct events classroom_act(struct classroom *room, struct action action, int64_t now);
/* Does what has fallen due, and deals again if the rules or the level have changed. */
void classroom_advance(struct classroom *room, int64_t now);
