/* Counts what the cells of a column look like, so that the layout can guess what it holds. */
#pragma once

#include "roster/workbook.h"

enum { SAMPLE_ROWS = 120 };

/* These are counts over the first SAMPLE_ROWS cells below a column's header. */
struct column {
    int filled;
    /* These four count notes and titles too. */
    int distinct, classes, pupil_roles, pupil_mentions;
    int weight; /* the sum of the name scores */
    int names, distinct_names, chinese_names, full_names, single_words, surnames, short_han, han;
    int crowds, doubtful_crowds;
    int numbers, distinct_numbers, rising, in_place, padded, phones;
    int longest_number, shortest_number;
    long highest_number;
};

struct column column_survey(const struct sheet *sheet, int header, int column);

/* Tells whether `count` is over half of the column's filled cells. */
bool column_mostly(const struct column *column, int count);
/* The names of groups repeat. So do pupils with a row for each parent, but less often. */
bool column_repeats(const struct column *column);

/* Tells whether the cell is in the column, in a row from `from` up to but not including `end`. */
bool column_has(const struct sheet *sheet, int from, int end, int column, const char *cell);
/* Tells whether, in most rows, the text in column `whole` contains the text in column `part`. */
bool column_contains(const struct sheet *sheet, int header, int whole, int part);
/* Tells whether a number in the second column is in the first too. */
bool columns_overlap(const struct sheet *sheet, int first, int second);
