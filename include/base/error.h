/* An error says why something failed, in one line for a person. A function that takes a struct
 * error fills it exactly when the function returns false or NULL, and leaves the logging to its
 * caller. */
#pragma once

#include <stdbool.h>

#include "base/util.h"

struct error {
    char text[512];
};

void error_write(struct error *error, const char *format, ...) PRINTF_LIKE(2);

static inline bool error_false(void)
{
    return false;
}

/* error_set is always false, so that `return error_set(...)` reports and fails in one step. It is a
 * macro so that the compiler and the analyser can see that it is false. */
#define error_set(...) (error_write(__VA_ARGS__), error_false())
