/* Shows numbers as a workbook would, as far as a list needs: 7 may be shown as 007, or as a date.
 * In xlsx and xls alike, a cell names a style, and a style names a format. */
#pragma once

#include <stdint.h>

#include "roster/workbook.h"

enum { STYLE_MAX = 65536, FORMAT_MAX = 4096 };

/* A zeroed struct is empty. */
struct styles {
    int count;
    uint16_t format_of[STYLE_MAX];
    uint8_t digits_of[FORMAT_MAX];
};

void styles_add_format(struct styles *styles, int format, const char *code);
void styles_add(struct styles *styles, int format);
/* Unlike a spreadsheet, this function uses no exponent where all the digits are known. */
struct phrase styles_show(const struct styles *styles, int style, double number);
