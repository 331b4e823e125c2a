#include "modes/table/vote.h"

void vote_toggle(struct vote *vote, int seat, int64_t now)
{
    if (vote->ayes == 0)
        vote->since = now;
    vote->ayes ^= 1U << seat;
}

bool vote_has(const struct vote *vote, int seat)
{
    return vote->ayes >> seat & 1;
}

int64_t vote_carries_at(const struct vote *vote, unsigned voters,
                        const int64_t last_press[SEAT_MAX])
{
    if ((vote->ayes & voters) == 0)
        return NEVER;
    int64_t time = vote->since;
    for (int seat = 0; seat < SEAT_MAX; seat++) {
        if (voters >> seat & 1 && !vote_has(vote, seat))
            time = clock_later(
                time, clock_later(vote->since + VOTE_NOTICE, last_press[seat] + VOTE_IDLE_AFTER));
    }
    return time;
}
