/* Why something failed, as one line for a person. A function that takes a struct error fills it
 * exactly when it returns false or NULL, and leaves the logging to its caller. */
#pragma once

#include <stdbool.h>

#include "base/util.h"

struct error {
    char text[512];
};

/* Always false, so that `return error_set(...)` reports and fails in one step. */
bool error_set(struct error *error, const char *format, ...) PRINTF_LIKE(2);
