#include "records/calendar.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "records/played.h"

/* This is 2026-01-01. A clock whose battery has died starts long before. */
static const int64_t earliest = 1767225600;

/* Returns NO_DATE if there is none, or if it says that it has lost the time. */
static int64_t hardware_clock(void)
{
    char text[24] = "";
    FILE *file = fopen("/sys/class/rtc/rtc0/since_epoch", "re");
    if (!file)
        return NO_DATE;
    int64_t seconds = fgets(text, sizeof text, file) ? strtoll(text, NULL, 10) : NO_DATE;
    fclose(file);
    return seconds;
}

int64_t calendar_now(enum clock_trust trust)
{
    /* systemd-timesyncd makes this file once it has set the clock since boot. The kernel knows too,
     * but ProtectClock= forbids asking it. */
    bool is_set = access("/run/systemd/timesync/synchronized", F_OK) == 0;
    if (trust == CLOCK_UNTRUSTED || (trust == CLOCK_AUTO && !is_set))
        return NO_DATE;
    /* At boot, systemd and timesyncd move a dead clock to a date that looks right. */
    bool may_be_guessed = !is_set && access("/run/systemd/system", F_OK) == 0;
    int64_t now = may_be_guessed ? hardware_clock() : time(NULL);
    return now >= earliest ? now : NO_DATE;
}

struct phrase calendar_phrase(int64_t date)
{
    struct phrase phrase = {""};
    struct tm day;
    if (date != NO_DATE && localtime_r(&(time_t){(time_t)date}, &day))
        strftime(phrase.text, sizeof phrase.text, "%Y-%m-%d", &day);
    return phrase;
}
