/* Finds the columns of numbers and names in a sheet, by their titles or else by their content.
 * Choices that equal the guesses give the same layout. */
#pragma once

#include "roster/titles.h"
#include "roster/workbook.h"

enum { NO_ROW = -1, BLOCK_MAX = 16 };

struct layout {
    int header; /* or NO_ROW */
    enum title titles[LIST_COLUMN_MAX];
    int number, name, name_rest; /* columns, or NO_COLUMN */
    int family;                  /* the surname's column in a split name, or NO_COLUMN */
    int rival;                   /* a column that could as well be the names, or NO_COLUMN */
    int block_count;             /* the same columns may come again, further right */
    int block_offsets[BLOCK_MAX];
};

struct layout layout_find(const struct sheet *sheet, const struct list_choices *choices);
