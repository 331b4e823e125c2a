#include "platform/timer.h"

#include <time.h>

#include "base/clock.h"

int timer_add(sd_event *loop, sd_event_source **timer, sd_event_time_handler_t handler, void *data)
{
    /* With an accuracy of 0, sd-event may fire a quarter of a second late. */
    return sd_event_add_time(loop, timer, CLOCK_MONOTONIC, UINT64_MAX, 1, handler, data);
}

void timer_set(sd_event_source *timer, int64_t time)
{
    if (time != NEVER)
        sd_event_source_set_time(timer, (uint64_t)clock_later(time, 0));
    sd_event_source_set_enabled(timer, time == NEVER ? SD_EVENT_OFF : SD_EVENT_ONESHOT);
}
