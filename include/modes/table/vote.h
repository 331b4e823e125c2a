/* Agreement among the seats of a table, which a seat left idle cannot hold up. Sets of seats are
 * bit masks. */
#pragma once

#include <stdbool.h>

#include "base/clock.h"

enum { SEAT_MAX = 4 };

/* A seat is idle after this long without a press, which is longer than most children think. */
#define VOTE_IDLE_AFTER (45 * SECOND)
/* Even then it has this long to notice a vote and object. */
#define VOTE_NOTICE (10 * SECOND)

/* Zeroed, nobody has voted. */
struct vote {
    unsigned ayes;
    int64_t since; /* the first of them */
};

/* A second time takes the vote back. */
void vote_toggle(struct vote *vote, int seat, int64_t now);
bool vote_has(const struct vote *vote, int seat);

/* When it carries unless another of the voters presses something first. NEVER with no aye. */
int64_t vote_carries_at(const struct vote *vote, unsigned voters,
                        const int64_t last_press[SEAT_MAX]);
