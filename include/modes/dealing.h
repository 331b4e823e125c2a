/* Where a mode gets its hands. The dealer and the random source must outlive the mode. */
#pragma once

#include "game/dealer.h"
#include "game/ladder.h"

struct dealing {
    struct dealer *dealer; /* which also holds the rules */
    struct random *random;
    int level; /* 1 to LEVEL_COUNT, SETTING_AUTO or SETTING_ANY */
};

static inline const struct rules *dealing_rules(const struct dealing *dealing)
{
    return &dealing->dealer->levels.rules;
}

/* Deals a hand that has a way. The ladder chooses the level when that is SETTING_AUTO. */
static inline struct hand dealing_next(const struct dealing *dealing, struct ladder ladder)
{
    int level = dealing->level == SETTING_AUTO  ? ladder_level(ladder)
                : dealing->level == SETTING_ANY ? LEVEL_ANY
                                                : dealing->level;
    return dealer_deal(dealing->dealer, level, dealing->random);
}
