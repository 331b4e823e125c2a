/* One-shot timers on an sd-event loop, set in the program's own time. */
#pragma once

#include <stdint.h>
#include <systemd/sd-event.h>

/* Starts out unset. Returns a negative errno on failure, as sd-event does. */
int timer_add(sd_event *loop, sd_event_source **timer, sd_event_time_handler_t handler, void *data);

/* A time gone by fires on the loop's next turn; NEVER unsets it. */
void timer_set(sd_event_source *timer, int64_t time);
