/* Holds what the sheets of an xlsx or an xls share. A cell may name one of the strings. It also
 * names a style, whose format shows a number as far as a list needs: 7 as 007, or as a date. */
#pragma once

#include <stdint.h>

#include "roster/workbook.h"

enum { STYLE_MAX = 65536, FORMAT_MAX = 4096 };

/* A zeroed struct is empty. */
struct shared {
    size_t string_count;
    char **strings;
    int style_count;
    uint16_t format_of[STYLE_MAX];
    uint8_t digits_of[FORMAT_MAX];
};

void shared_add_string(struct shared *shared, const char *text);
void shared_add_format(struct shared *shared, int format, const char *code);
void shared_add_style(struct shared *shared, int format);
void shared_finish(struct shared *shared);

/* Unlike a spreadsheet, this function uses no exponent where all the digits are known. */
struct phrase shared_show(const struct shared *shared, int style, double number);
