#include "modes/table/handicap.h"

#include "game/levels.h"

/* A hand solved this fast, taps and all, was far too easy. A seat that is on easier hands than its
 * rival gets the benefit of the doubt. */
static const int64_t glance = 10 * SECOND;
static const int64_t glance_from_below = 6 * SECOND;
static const int64_t struggle = 20 * SECOND;
/* Luck alone seldom gives a lead this large. */
enum { CLEAR_LEAD = 3 };

/* A small lead alone changes nothing: between equals, whoever finished first would nearly always
 * lose the match for it. */
int fair_next_level(struct standing own, struct standing rival, int64_t time, bool helped)
{
    int lead = own.hands - rival.hands;
    bool below = own.level < rival.level;
    if (!helped && lead >= 0 && time < (below ? glance_from_below : glance))
        return min_int(own.level + 2, LEVEL_COUNT);
    if (lead >= CLEAR_LEAD + below)
        return min_int(own.level + 2, LEVEL_COUNT);
    if (lead <= -2 && time > struggle)
        return max_int(own.level - 2, 1);
    return own.level;
}

bool fair_gives_aim(struct standing own, struct standing rival)
{
    return own.hands < rival.hands && own.level < rival.level;
}
