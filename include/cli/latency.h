/* For --verbose: follows a touch from the kernel's stamp to the flip that shows it, and logs
 *     touch to flip: 14.2 ms (waited 0.3, drew 1.1)
 * Touches that share a frame get one line, for the earliest. One that changes nothing gets none. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A zeroed struct latency follows no touch. */
struct latency {
    bool is_waiting; /* a touch has come since the last frame */
    int64_t waiting_since;
    bool is_flipping; /* the frame on its way to the screen shows a touch */
    int64_t touched, began, drawn;
};

void latency_note_touch(struct latency *latency, int64_t time);
/* `shown` is false for a frame that changed nothing, and so has no flip to come. */
void latency_note_frame(struct latency *latency, int64_t began, int64_t drawn, bool shown);
void latency_note_flip(struct latency *latency, int64_t time);
