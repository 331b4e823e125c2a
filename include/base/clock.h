/* Time is an int64_t of microseconds on CLOCK_MONOTONIC, as libinput and sd-event count it.
 * Only the edges of the program read the clock; everything else takes the time as an argument. */
#pragma once

#include <stdint.h>

#define MILLISECOND INT64_C(1000)
#define SECOND INT64_C(1000000)
#define NEVER INT64_MAX
/* LONG_AGO is before any real moment, yet subtracting it from one cannot overflow. */
#define LONG_AGO (INT64_MIN / 4)

int64_t clock_now(void);

static inline int64_t clock_earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t clock_later(int64_t a, int64_t b)
{
    return a > b ? a : b;
}
