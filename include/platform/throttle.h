/* Keeps a loose cable or a faulty device from filling the journal. A burst of lines may be logged,
 * and after that one line a minute. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A zeroed throttle allows a whole burst. */
struct throttle {
    int64_t spent_until;
    bool refusing;
};

/* Returns whether one more line may be logged. The first refusal is logged, naming `subject`. */
bool throttle_allows(struct throttle *throttle, const char *subject);
