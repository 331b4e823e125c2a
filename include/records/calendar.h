/* The date, which a Pi with no network and no battery does not know. */
#pragma once

#include <stdint.h>

#include "base/phrase.h"
#include "base/settings.h"

/* Seconds since 1970, or NO_DATE unless the `clock` setting or the system vouches for the clock. */
int64_t calendar_now(enum clock_trust trust);
/* Like 2027-03-09, in local time; empty for NO_DATE. */
struct phrase calendar_phrase(int64_t date);
