/* What is dealt and which moves are allowed. */
#pragma once

#include <stdbool.h>

#include "base/settings.h"

enum { GOAL = 24, HAND_MAX = 4, RANK_MAX = 13 };

struct rules {
    int cards;      /* in a hand, at most HAND_MAX */
    int top_rank;   /* ranks run from 1 to this */
    int operations; /* the first so many of + − × ÷ are in play */
    bool fractions; /* whether a division may leave a remainder */
};

#define RULES_CLASSIC ((struct rules){.cards = HAND_MAX, .top_rank = RANK_MAX, .operations = 4})

static inline struct rules rules_of_settings(const struct settings *settings)
{
    return (struct rules){settings->cards, settings->ranks, settings->operators,
                          settings->fractions != 0};
}

static inline bool rules_equal(const struct rules *a, const struct rules *b)
{
    return a->cards == b->cards && a->top_rank == b->top_rank && a->operations == b->operations &&
           a->fractions == b->fractions;
}
