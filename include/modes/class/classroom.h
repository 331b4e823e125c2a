/* Class: one hand lies in front of a whole class, and the teacher sets the pace. Children come up
 * to try their ways, and the teacher shows the rest a step at a time. The hands are dealt, or come
 * from a list that the teacher has prepared. */
#pragma once

#include "game/work/hand_list.h"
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
    VERB_START_LIST, /* the argument is an index; from 0, every hand of the list starts afresh */
    /* From a presenter's remote. It shows a step, or else goes to the next hand: of a dealt hand
     * after its last way, and of a listed one as soon as one way is whole. */
    VERB_FORWARD,
    VERB_BACKWARD,
    VERB_POINT, /* the argument is the team */
    VERB_UNDO_POINT,
    VERB_TEAMS, /* the argument is the number of teams */
    CLASS_VERB_COUNT
};

struct classroom {
    /* The teacher may change these three at any time, and classroom_advance follows. */
    struct dealing dealing;
    int chosen_seconds; /* on the timer, or 0 for no timer */
    const struct hand_list *list;

    struct round round;
    struct round previous;            /* its hand is empty when there is none */
    struct round kept[HAND_LIST_MAX]; /* the list's hands, as they were left */
    int list_reached;                 /* hands into the list, also while a picked hand is on show */
    struct rules dealing_rules;       /* as they were last seen */
    struct ladder ladder;
    struct play play;   /* the big cards */
    bool trying;        /* a child is at the screen */
    int highlight;      /* the entry of the round that is written out in lines, if it has any */
    bool was_new;       /* the way that a child last found was not yet on the board */
    int64_t finale_end; /* when a finished way leaves the big cards, or NEVER */
    int level;          /* at which this hand was dealt */
    int timer_seconds;
    int64_t timer_start;
    bool thinking_is_over; /* an answer was shown, or the lesson went on after the time ran out */
    int team_count;        /* or 0 for no points */
    struct teams teams;
};

/* Deals the first hand, in a classroom that is zeroed but for its dealing and its list. */
void classroom_start(struct classroom *room, int64_t now);
/* Goes on to this hand, of any number of cards. Its cards move from `since`. */
void classroom_deal(struct classroom *room, const struct hand *hand, int64_t since, int64_t now);
/* Returns what has happened. */
struct events classroom_act(struct classroom *room, struct action action, int64_t now);
/* Does what has fallen due, and deals again if the rules or the level have changed. A listed hand
 * has rules of its own, so only a new level replaces it. */
void classroom_advance(struct classroom *room, int64_t now);

/* Returns the index in the list of the hand on show, or NOT_LISTED. */
int classroom_place(const struct classroom *room);
bool classroom_can_go_back(const struct classroom *room);
/* Showing would reveal something: a step, or that the hand has no way. */
bool classroom_can_show(const struct classroom *room);
/* This is true from the timer's end until the teacher goes on, or a child comes up to try. */
bool classroom_time_is_up(const struct classroom *room, int64_t now);
