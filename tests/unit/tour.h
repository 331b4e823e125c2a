/* tour.txt, read into its stops. */
#pragma once

#include "cli/simulator.h"

enum { STOP_MAX = 320 };

struct stop {
    const char *settings; /* shared by a leg, which is one run of the game */
    bool starts_leg;
    const char *name, *commands;
};

/* The stops last as long as the program. A stop with no name ends the array. */
const struct stop *tour_stops(void);

/* Goes on from the stop before, without drawing on the way. At the start of a leg this finishes the
 * simulator, which may be zeroed, and starts it afresh with `settings` and the leg's own. */
void tour_reach(struct simulator *simulator, const struct stop *stop, struct size size,
                const char *settings);
