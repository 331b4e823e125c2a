/* Practice and Sprint, in which one child works through hand after hand. Practice is untimed, and
 * its score and level last from one visit to the next. Sprint counts the hands of two minutes.
 *
 * Each call takes the player's progress, which it may change, and returns what has happened. */
#pragma once

#include "game/progress.h"
#include "modes/dealing.h"
#include "modes/play.h"

#define SPRINT_DURATION (120 * SECOND)

enum { VERB_NEW_CARDS = BOARD_VERB_COUNT, SOLO_VERB_COUNT };

struct solo {
    /* The caller sets these five, and zeroes the rest. */
    enum mode mode; /* MODE_PRACTICE or MODE_SPRINT */
    struct dealing dealing;
    bool deals_any; /* hands come off a shuffled deck, and may have no way */
    int64_t part;   /* a number for this sprint in the records */
    bool on_task;   /* Practice deals the hands of the player's task, until that is done */

    int64_t end; /* of a sprint; NEVER in practice */
    int64_t ticked;
    struct play play;
    struct ladder ladder;
    int score, solved, skipped;
    int hands;         /* that are over */
    int new_level;     /* that the latest of them has earned, or NO_LEVEL */
    bool in_lesson;    /* this is the first hand, which teaches the taps */
    bool is_comeback;  /* this hand was missed earlier */
    bool is_skipped;   /* solo_advance is to deal the next hand */
    bool is_best;      /* the sprint has ended with a new best */
    struct board last; /* the latest hand solved or skipped; its hand is empty before that */
    struct rules last_rules;
    int task_cursor;
};

void solo_start(struct solo *solo, struct progress *progress, int64_t now);
/* A picked hand of a task cannot be skipped, since it is there to be solved. */
bool solo_may_skip(const struct solo *solo, const struct progress *progress);
/* Replaces the hand in play with this one, which lies at rest. */
void solo_deal(struct solo *solo, const struct hand *hand, int64_t now);
/* Call solo_advance after this function, once the caller has dealt with the events. */
struct events solo_act(struct solo *solo, struct progress *progress, struct action action,
                       int64_t now);
/* The player leaves, or the sprint is over. A hand that they really tried is a miss. */
struct events solo_leave(struct solo *solo, struct progress *progress, int64_t now);
/* Does what has fallen due. */
struct events solo_advance(struct solo *solo, struct progress *progress, int64_t now);
