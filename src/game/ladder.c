#include "game/ladder.h"

#include "game/levels.h"

enum {
    RUNGS_PER_LEVEL = LADDER_RUNGS / LEVEL_COUNT,
    STRIDES_PER_FALL = 4, /* hands solved for each one missed, at rest */
};

struct ladder ladder_start(void)
{
    return ladder_start_at(1);
}

struct ladder ladder_start_at(int level)
{
    return (struct ladder){(level - 1) * RUNGS_PER_LEVEL, LADDER_FIRST_STRIDE};
}

int ladder_level(struct ladder ladder)
{
    return 1 + ladder.rung / RUNGS_PER_LEVEL;
}

struct ladder ladder_after_hand(struct ladder ladder, bool solved_alone)
{
    if (solved_alone) {
        ladder.rung += ladder.stride;
    } else {
        ladder.stride = max_int(1, ladder.stride / 2);
        ladder.rung -= STRIDES_PER_FALL * ladder.stride;
    }
    ladder.rung = clamp_int(ladder.rung, 0, LADDER_RUNGS - 1);
    return ladder;
}
