/* These functions strictly read numbers that people type, whatever the locale. A function either
 * takes the whole text, or returns false and leaves *number alone. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"

enum { SIDE_LEAST = 240, SIDE_MOST = 4096 };

bool parse_uint64(const char *text, uint64_t *number);
bool parse_int(const char *text, int low, int high, int *number);
/* Reads digits with at most one point or decimal comma, like 7, 10.1 or 10,1. */
bool parse_decimal(const char *text, float low, float high, float *number);
/* Reads a screen's pixels, like 800x480 or 800 × 480, with each side within the limits above. */
bool parse_size(const char *text, struct size *size);
