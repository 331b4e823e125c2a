/* Random input: taps, slides, resting palms, and now and then a key, a mouse or a pause. */
#pragma once

#include "cli/simulator.h"

/* The monkey's fingers are numbered from 0. */
enum { MONKEY_FINGERS = 6 };

struct monkey {
    struct simulator *simulator;
    struct random *random;
    const struct hit_targets *hit_targets;     /* the screen; the caller keeps it up to date */
    void (*pass_ticks)(void *data, int count); /* of 60 a second; the count may be 0 */
    void *data;
    long touches; /* events of a finger so far */
};

/* Makes one random action, and then calls pass_ticks. */
void monkey_act(struct monkey *monkey);
