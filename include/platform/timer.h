/* One-shot timers on an sd-event loop, set in the time that clock_now gives. */
#pragma once

#include <stdint.h>
#include <systemd/sd-event.h>

/* Adds a timer that is not yet set. Returns a negative errno on failure, as sd-event does. */
int timer_add(sd_event *loop, sd_event_source **timer, sd_event_time_handler_t handler, void *data);

/* A time in the past fires on the loop's next turn. NEVER unsets the timer. */
void timer_set(sd_event_source *timer, int64_t time);
