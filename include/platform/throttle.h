/* Keeps a loose cable or a faulty device from filling the journal: a burst of lines passes, and
 * after it one a minute. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Zeroed, it has a whole burst to give. */
struct throttle {
    int64_t spent_until;
    bool refusing;
};

/* Whether one more line may be logged. When refusals begin it says so, naming `subject`. */
bool throttle_allows(struct throttle *throttle, const char *subject);
