#include "game/fair.h"

#include "base/util.h"
#include "game/levels.h"

/* A lead that luck alone seldom gives. */
enum { CLEAR_LEAD = 3 };

/* A gap in levels is evidence from earlier hands, so it widens readily and closes only on a clear
 * lead. Otherwise one lucky hand would take away a weak player's whole allowance. */
int fair_next_level(struct standing own, struct standing rival)
{
    int lead = own.hands - rival.hands;
    int change = 0;
    if (own.level >= rival.level)
        change = lead > 0 ? 2 * lead : lead <= -CLEAR_LEAD ? -1 : 0;
    else
        change = lead < 0 ? -1 : lead >= CLEAR_LEAD ? 1 : 0;
    return clamp_int(own.level + change, 1, LEVEL_COUNT);
}

bool fair_gives_aim(struct standing own, struct standing rival)
{
    return own.hands < rival.hands && own.level < rival.level;
}
