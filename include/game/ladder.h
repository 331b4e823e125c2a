/* The level that follows a player, as a small value. A hand solved without help climbs a little,
 * and any other falls four times as far, so the ladder comes to rest where four hands in five are
 * solved. It climbs fast until the first misses show roughly where the player belongs. */
#pragma once

#include <stdbool.h>

enum { LADDER_RUNGS = 40, LADDER_FIRST_STRIDE = 4 };

struct ladder {
    int rung;   /* counted from 0; each level has several rungs */
    int stride; /* rungs gained by the next hand solved */
};

/* These functions return the lowest rung of level 1, or of the given level. */
struct ladder ladder_start(void);
struct ladder ladder_start_at(int level);
/* Returns a level from 1 to LEVEL_COUNT. */
int ladder_level(struct ladder ladder);
/* A hand that was skipped, or won with a hint, was not solved alone. */
struct ladder ladder_after_hand(struct ladder ladder, bool solved_alone);
