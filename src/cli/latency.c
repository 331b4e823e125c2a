#include "cli/latency.h"

#include "base/clock.h"
#include "base/log.h"

void latency_note_touch(struct latency *latency, int64_t time)
{
    if (!latency->is_waiting)
        latency->waiting_since = time;
    latency->is_waiting = true;
}

void latency_note_frame(struct latency *latency, int64_t began, int64_t drawn, bool shown)
{
    *latency = (struct latency){.is_flipping = shown && latency->is_waiting,
                                .touched = latency->waiting_since,
                                .began = began,
                                .drawn = drawn};
}

static double milliseconds(int64_t from, int64_t to)
{
    return (double)(to - from) / MILLISECOND;
}

void latency_note_flip(struct latency *latency, int64_t time)
{
    if (!latency->is_flipping)
        return;
    latency->is_flipping = false;
    /* A flip that finishes at once is stamped before the call that asked for it has returned. */
    log_info("touch to flip: %.1f ms (waited %.1f, drew %.1f)",
             milliseconds(latency->touched, clock_later(time, latency->drawn)),
             milliseconds(latency->touched, latency->began),
             milliseconds(latency->began, latency->drawn));
}
