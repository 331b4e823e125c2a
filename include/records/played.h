/* A finished hand, as the records keep it. */
#pragma once

#include "game/outcome.h"
#include "records/roster.h"

enum { NO_DATE = 0 };

struct played {
    int64_t pupil; /* NOBODY for a guest */
    enum mode mode;
    struct hand hand;
    struct rules rules;
    int level; /* of the hand, or NO_LEVEL */
    struct attempt attempt;
    /* What the hand was part of: the mode says whether that is one sprint, one match or something
     * else. The hands of one such run share a number, and `step` counts them. Both may be 0. */
    int64_t part;
    int step;
    int64_t date; /* seconds since 1970, or NO_DATE */
};
