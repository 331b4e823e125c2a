/* The few helpers that C leaves out. */
#pragma once

#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

/* The nearest integer; halves go away from zero. */
static inline int round_int(float value)
{
    return (int)(value < 0 ? value - 0.5F : value + 0.5F);
}
