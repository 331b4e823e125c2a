/* Agreement among the seats of a table, which a seat left idle cannot hold up. Sets of seats are
 * bit masks. */
#pragma once

#include <stdbool.h>

#include "base/clock.h"

enum { SEAT_MAX = 4 };

/* A seat is idle after this long without a press, which is longer than most children think. */
#define VOTE_IDLE_AFTER (45 * SECOND)
/* Even an idle seat has this long to notice a vote and object. */
#define VOTE_NOTICE (10 * SECOND)

/* In a zeroed vote, nobody has voted. */
struct vote {
    unsigned ayes;
    int64_t since; /* when the first aye came */
};

/* Voting a second time takes the vote back. */
void vote_toggle(struct vote *vote, int seat, int64_t now);
bool vote_has(const struct vote *vote, int seat);

/* Returns when the vote carries unless another voter presses something first, or NEVER. */
int64_t vote_carries_at(const struct vote *vote, unsigned voters,
                        const int64_t last_press[SEAT_MAX]);
