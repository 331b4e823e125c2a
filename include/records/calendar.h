/* Gives the date when it is known. A Pi with no network and no battery does not know it. */
#pragma once

#include <stdint.h>

#include "base/phrase.h"
#include "base/settings.h"

/* Returns seconds since 1970 if a network has set the clock, or if the `clock` setting trusts a
 * hardware clock that still runs. Otherwise it returns NO_DATE. */
int64_t calendar_now(enum clock_trust trust);
/* Writes a date like 2027-03-09, in local time. NO_DATE gives an empty phrase. */
struct phrase calendar_phrase(int64_t date);
