/* Random fingers: taps, slides, palms that stay down, and now and then a key, a mouse or a pause.
 */
#pragma once

#include "cli/simulator.h"

/* Its own are numbered from 0. */
enum { MONKEY_FINGERS = 6 };

struct monkey {
    struct simulator *simulator;
    struct random *random;
    const struct hit_targets *hit_targets;     /* what it sees, which the caller keeps up to date */
    void (*pass_beats)(void *data, int count); /* of 60 a second; the count may be 0 */
    void *data;
    long touches; /* events of a finger so far */
};

/* Does one thing, and ends by passing beats. */
void monkey_act(struct monkey *monkey);
