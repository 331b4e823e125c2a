/* tour.txt, read into its stops. */
#pragma once

#include "cli/simulator.h"

enum { STOP_MAX = 256 };

struct stop {
    const char *settings; /* of its leg of the tour */
    bool starts_leg;
    const char *name, *commands;
};

/* They last as long as the program, and end in one with no name. */
const struct stop *tour_stops(void);

/* Goes on from the stop before, without drawing the way. At the start of a leg it finishes the
 * simulator, which may be zeroed, and starts it afresh with `settings` and the leg's own. */
void tour_reach(struct simulator *simulator, const struct stop *stop, struct size size,
                const char *settings);
