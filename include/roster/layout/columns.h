/* What a column holds, judged by its first rows below a header, which may be NO_ROW. */
#pragma once

#include "roster/book.h"

struct column {
    int filled;
    int weight; /* the sum of its cells' likeness to a name, in which a repeat counts for little */
    int names, full_names, single_words, surnames, short_han, han;
    int numbers, distinct_numbers, rising, in_place, padded, phones;
    int longest_number, shortest_number;
    long highest_number;
};

struct column column_survey(const struct sheet *sheet, int header, int column);

/* Whether that is over half of its cells. */
static inline bool column_mostly(const struct column *column, int count)
{
    return 2 * count > column->filled;
}

/* Whether in most rows the text of `part` is within that of `whole`. */
bool column_repeats(const struct sheet *sheet, int header, int whole, int part);
/* Whether the two have a number in common. */
bool columns_overlap(const struct sheet *sheet, int first, int second);
