/* Every set of rules that the settings can ask for, for tests that must hold under all of them. */
#pragma once

#include "game/rules.h"

/* The first RULE_SETS_TO_KING have all thirteen ranks, and so hold every hand of the others. */
enum { RULE_SETS_TO_KING = 12, RULE_SET_COUNT = 3 * RULE_SETS_TO_KING };

static inline struct rules rule_set(int index)
{
    static const int top_ranks[] = {RANK_MAX, 10, 9};
    return (struct rules){.cards = 3 + index % 2,
                          .target = 24,
                          .fractions = index / 2 % 2 == 1,
                          .operations = 2 + index / 4 % 3,
                          .top_rank = top_ranks[index / RULE_SETS_TO_KING]};
}

#define RULES_WITH_FRACTIONS \
    ((struct rules){         \
        .cards = 4, .top_rank = RANK_MAX, .operations = 4, .fractions = true, .target = 24})
