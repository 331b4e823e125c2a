#include "game/random.h"

/* SplitMix64 (Steele, Lea and Flood): neighbouring seeds give unrelated sequences. */
static uint64_t next(struct random *random)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t bits = random->state;
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

struct random random_from_seed(uint64_t seed)
{
    return (struct random){seed};
}

int random_below(struct random *random, int bound)
{
    /* Draws past the last whole multiple of the bound would favour small results. */
    uint64_t limit = UINT64_MAX - UINT64_MAX % (uint64_t)bound;
    uint64_t bits;
    do
        bits = next(random);
    while (bits >= limit);
    return (int)(bits % (uint64_t)bound);
}
