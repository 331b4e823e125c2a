/* Where in a sheet the numbers and names are: by the titles of its columns, or else by what they
 * hold. Choices that equal the guesses give the same layout. */
#pragma once

#include "roster/book.h"
#include "roster/layout/titles.h"

enum { NO_ROW = -1, BLOCK_MAX = 16 };

struct layout {
    int header; /* or NO_ROW */
    enum title titles[LIST_COLUMN_MAX];
    int number, name, name_rest; /* each may be NO_COLUMN */
    int family;      /* which of a split name's columns is the surname, if that is known */
    int rival;       /* a column that could as well be the names, or NO_COLUMN */
    int block_count; /* the same columns may come again, further right */
    int block_offsets[BLOCK_MAX];
};

struct layout list_layout(const struct sheet *sheet, const struct list_choices *choices);
