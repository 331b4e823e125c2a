/* A contest's terms, as a value. A zeroed contest stands for none. */
#pragma once

#include <stdint.h>

#include "game/rules.h"

enum { CONTEST_HANDS_MAX = 20, CONTEST_MINUTES_MAX = 30 };

struct contest {
    int64_t id;
    struct rules rules;
    int hands, seconds; /* the time limit is a whole number of minutes */
    bool is_open;
};

static inline bool contest_terms_equal(const struct contest *a, const struct contest *b)
{
    return rules_equal(&a->rules, &b->rules) && a->hands == b->hands && a->seconds == b->seconds;
}
