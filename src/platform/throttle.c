#include "platform/throttle.h"

#include "base/clock.h"
#include "base/log.h"

enum { BURST = 20 };
static const int64_t line_cost = 60 * SECOND;

bool throttle_allows(struct throttle *throttle, const char *subject)
{
    int64_t now = clock_now();
    if (throttle->spent_until <= now)
        *throttle = (struct throttle){.spent_until = now};
    if (throttle->spent_until - now < BURST * line_cost) {
        throttle->spent_until += line_cost;
        return true;
    }
    if (!throttle->refusing)
        log_warning("too many messages about %s; only one a minute is logged", subject);
    throttle->refusing = true;
    return false;
}
