/* One pupil's attempt in a contest: so many hands against one clock, with no help. A hand that is
 * passed does not come back. The clock never stops, and every win stays in view equally long. */
#pragma once

#include "game/work/heats.h"
#include "modes/play.h"

enum { VERB_PASS_HAND = BOARD_VERB_COUNT, HEAT_VERB_COUNT };

struct heat {
    /* The caller sets these four, and zeroes the rest. The pointers must outlive the heat. */
    const struct heats *heats;
    struct random *random; /* which chooses suits and slots */
    int draw;
    int64_t part; /* a number for this attempt in the records */

    int64_t start, end, ticked;
    struct play play;
    int step;              /* of the hand on the board, from 0 */
    int recorded;          /* hands that are over */
    int recorded_time;     /* the clock's milliseconds when the latest of them ended */
    unsigned solved_hands; /* a bit for each step */
    int milliseconds;      /* on the clock at the latest win */
    bool is_over;
};

void heat_start(struct heat *heat, int64_t now);
/* Ends a win that is in view, and replaces the hand in play with this one, which lies at rest. */
void heat_deal(struct heat *heat, const struct hand *hand, int64_t now);

/* Each of these functions returns what has happened. A hand's time is all that the clock has run
 * since the last hand was over, so the times of an attempt add up to the clock's. */
struct events heat_act(struct heat *heat, struct action action, int64_t now);
struct events heat_advance(struct heat *heat, int64_t now);
/* The pupil leaves, which ends the attempt. */
struct events heat_leave(struct heat *heat, int64_t now);
