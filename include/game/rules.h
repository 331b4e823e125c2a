/* What is dealt, which moves are allowed, and which number wins. */
#pragma once

#include <stdbool.h>

#include "base/settings.h"

/* These are the limits of any rules, and size arrays. The usual values are in RULES_CLASSIC. */
enum { HAND_MIN = 2, HAND_MAX = 4, RANK_MAX = 13 };

struct rules {
    int cards;         /* in a hand */
    int top_rank;      /* ranks run from 1 to this */
    int operations;    /* how many of + − × ÷ are in play, counted from + */
    bool fractions;    /* whether a division may leave a remainder */
    int target;        /* the number to make */
    bool no_negatives; /* whether a step below 0 is refused */
};

#define RULES_CLASSIC ((struct rules){.cards = 4, .top_rank = 13, .operations = 4, .target = 24})

static inline struct rules rules_of_settings(const struct settings *settings)
{
    return (struct rules){settings->cards,          settings->ranks,  settings->operators,
                          settings->fractions != 0, settings->target, !settings->negatives};
}

static inline bool rules_equal(const struct rules *a, const struct rules *b)
{
    return a->cards == b->cards && a->top_rank == b->top_rank && a->operations == b->operations &&
           a->fractions == b->fractions && a->target == b->target &&
           a->no_negatives == b->no_negatives;
}

/* Fractions and negatives hardly change how many hands have a way, so they are left out. */
static inline bool rules_deal_classic(const struct rules *rules)
{
    struct rules strict = {rules->cards, rules->top_rank, rules->operations,
                           .target = rules->target};
    return rules_equal(&strict, &RULES_CLASSIC);
}
