#include "records/calendar.h"

#include <time.h>
#include <unistd.h>

#include "records/played.h"

/* This is 2026-01-01. A clock whose battery has died starts long before. */
static const int64_t earliest = 1767225600;

int64_t calendar_now(enum clock_trust trust)
{
    /* systemd-timesyncd makes this file once it has set the clock since boot. The kernel knows too,
     * but ProtectClock= forbids asking it. */
    bool vouched = trust == CLOCK_TRUSTED ||
                   (trust == CLOCK_AUTO && access("/run/systemd/timesync/synchronized", F_OK) == 0);
    int64_t now = time(NULL);
    return vouched && now >= earliest ? now : NO_DATE;
}

struct phrase calendar_phrase(int64_t date)
{
    struct phrase phrase = {""};
    struct tm day;
    if (date != NO_DATE && localtime_r(&(time_t){(time_t)date}, &day))
        strftime(phrase.text, sizeof phrase.text, "%Y-%m-%d", &day);
    return phrase;
}
