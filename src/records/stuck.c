#include "records/stuck.h"

enum { FEWEST_MISSES = 5 };

static int count_with(const struct recent *recent, int bits)
{
    int count = 0;
    for (int i = 0; i < recent->count; i++)
        count += (recent->hands[i] & bits) == bits;
    return count;
}

bool recent_is_stuck(const struct recent *recent)
{
    int misses = count_with(recent, RECENT_MISS_BIT);
    return misses >= FEWEST_MISSES && 2 * misses >= recent->count;
}

int recent_weak_skill(const struct recent *recent)
{
    int misses = count_with(recent, RECENT_MISS_BIT);
    int weakest = NO_SKILL;
    int most = max_int(1, (misses + 1) / 2);
    /* A tie goes to the later skill, which says more: every fraction is also a division. */
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        int hands = count_with(recent, 1 << skill);
        int missed = count_with(recent, 1 << skill | RECENT_MISS_BIT);
        if (missed >= most && missed * recent->count >= misses * hands) {
            weakest = skill;
            most = missed;
        }
    }
    return weakest;
}
