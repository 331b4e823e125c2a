#include "base/parse.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

bool parse_uint64(const char *text, uint64_t *number)
{
    uint64_t value = 0;
    do {
        if (!isdigit((unsigned char)*text) || __builtin_mul_overflow(value, 10, &value) ||
            __builtin_add_overflow(value, *text - '0', &value))
            return false;
    } while (*++text);
    *number = value;
    return true;
}

bool parse_int(const char *text, int low, int high, int *number)
{
    bool negative = *text == '-';
    uint64_t magnitude;
    if (!parse_uint64(text + negative, &magnitude) || magnitude > INT_MAX)
        return false;
    int value = negative ? -(int)magnitude : (int)magnitude;
    if (value < low || value > high)
        return false;
    *number = value;
    return true;
}

bool parse_decimal(const char *text, float low, float high, float *number)
{
    if (!isdigit((unsigned char)*text))
        return false;
    double value = 0;
    for (; isdigit((unsigned char)*text); text++)
        value = value * 10 + (*text - '0');
    if (*text == '.' || *text == ',') {
        double place = 1;
        for (text++; isdigit((unsigned char)*text); text++) {
            place /= 10;
            value += place * (*text - '0');
        }
    }
    if (*text || value > (double)high || (float)value < low)
        return false;
    *number = (float)value;
    return true;
}

bool parse_size(const char *text, struct size *size)
{
    char width[8];
    char times[4];
    char height[8];
    char more;
    struct size read;
    if (sscanf(text, "%7[0-9] %3[^0-9 ] %7[0-9]%c", width, times, height, &more) != 3 ||
        (strcasecmp(times, "x") != 0 && strcmp(times, "×") != 0 && strcmp(times, "*") != 0) ||
        !parse_int(width, SIDE_LEAST, SIDE_MOST, &read.width) ||
        !parse_int(height, SIDE_LEAST, SIDE_MOST, &read.height))
        return false;
    *size = read;
    return true;
}
