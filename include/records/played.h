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
    enum outcome outcome;
    int64_t date; /* seconds since 1970, or NO_DATE */
};
