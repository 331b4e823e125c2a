/* How a workbook shows its numbers, as far as a list cares: 7 may be shown as 007, or as a date.
 * In xlsx and xls alike, a cell names a style, and a style names a format. */
#pragma once

#include <stdint.h>

#include "roster/book.h"

enum { STYLE_MAX = 65536, FORMAT_MAX = 4096 };

/* Zeroed, it is empty. */
struct styles {
    int count;
    uint16_t format_of[STYLE_MAX];
    uint8_t digits_of[FORMAT_MAX];
};

void styles_add_format(struct styles *styles, int format, const char *code);
void styles_add(struct styles *styles, int format);
/* As the spreadsheet would show it, but never with an exponent where all its digits are known. */
struct phrase styles_show(const struct styles *styles, int style, double number);
