#include "modes/table/handicap.h"

#include "game/levels.h"

/* A hand solved this fast, taps and all, was far too easy. A seat that began on easier hands than
 * its rival gets the benefit of the doubt, and one that began alike follows its rival up. */
static const int64_t glance = 9 * SECOND;
static const int64_t glance_from_below = 6 * SECOND;
static const int64_t glance_to_follow = 12 * SECOND;
static const int64_t struggle = 20 * SECOND;
enum { STEP = 2, CLEAR_LEAD = 2 };

/* A lead of one alone changes nothing: between equals, whoever finished first would nearly always
 * lose the match for it. */
int fair_next_level(struct footing own, struct footing rival, int64_t time, bool helped)
{
    int lead = own.hands - rival.hands;
    bool is_below = own.level < rival.level;
    bool has_climbed_past = own.level > rival.level && own.rise > 0;
    int64_t too_fast = own.level - own.rise < rival.level - rival.rise ? glance_from_below
                       : is_below                                      ? glance_to_follow
                                                                       : glance;
    if ((!helped && lead >= -1 && time < too_fast) ||
        lead >= CLEAR_LEAD + is_below - has_climbed_past)
        return min_int(own.level + STEP, LEVEL_COUNT);
    if (lead <= -CLEAR_LEAD && time > struggle)
        return max_int(own.level - STEP, 1);
    return own.level;
}

/* A rival who has climbed two steps more has had two hands for next to nothing. */
bool fair_gives_aim(struct footing own, struct footing rival)
{
    bool is_outclassed = rival.rise - own.rise >= 2 * STEP;
    return own.level < rival.level && own.hands < rival.hands + is_outclassed;
}
