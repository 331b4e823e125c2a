/* The tour walks through every screen in every state, for the layout test, the random-touch test
 * and `make screenshots`. It is the files in tour/, in the order of their names.
 *
 * "with" starts the game afresh with these settings. Among them, "stick" plugs one in, "state"
 * gives it a state folder, and "ruined" a ruined one. Every other line names a stop, and gives the
 * replay commands that lead to it from the stop before. */
#pragma once

#include "cli/simulator.h"

enum { STOP_MAX = 480 };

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
