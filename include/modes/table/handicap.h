/* What gives a weak and a strong child a real chance against each other. A seat is measured against
 * its rival: the other seat with the most hands. docs/development/games.md has the simulation. */
#pragma once

#include <stdbool.h>

#include "base/clock.h"

enum { FAIR_GOAL = 5 };

struct footing {
    int hands, level;
    int rise; /* levels gained since the match began */
};

/* Returns the level after a hand that took `time`. `own` already counts that hand. */
int fair_next_level(struct footing own, struct footing rival, int64_t time, bool helped);

/* Returns whether the seat is told, unasked, the last step to aim for. */
bool fair_gives_aim(struct footing own, struct footing rival);
