/* Holds the state of every screen, and knows which one is up. */
#pragma once

#include "screens/screen.h"

enum { SCREEN_MAX = 32 };

struct navigator {
    const struct screen *screen; /* NULL until it first follows */
    void *state;                 /* of that screen */
    void *states[SCREEN_MAX];
    int64_t left_at[SCREEN_MAX]; /* LONG_AGO for one that has not been up */
};

/* Sends the context to its first screen. False without memory; finishing is safe then too. */
bool navigator_init(struct navigator *navigator, struct context *context);
void navigator_finish(struct navigator *navigator);

/* Goes where the context asks, and lets each screen on the way do what has fallen due. True when
 * it has left a screen. */
bool navigator_follow(struct navigator *navigator, struct context *context);
