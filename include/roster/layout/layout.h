/* Finds the columns of numbers and names in a sheet. A column that the teacher chose decides, and
 * then a title in the header. Only where neither speaks are columns scored by what their cells look
 * like. Choices that equal the guesses give the same layout. */
#pragma once

#include "roster/titles.h"
#include "roster/workbook.h"

enum { NO_ROW = -1, BLOCK_MAX = 16 };

struct layout {
    int header; /* or NO_ROW */
    enum title titles[LIST_COLUMN_MAX];
    int number, name, name_rest; /* columns, or NO_COLUMN */
    int family;                  /* the surname's column in a split name, or NO_COLUMN */
    int middle; /* the column between the halves of a Vietnamese name, or NO_COLUMN */
    int rival;  /* a column that could as well be the names, or NO_COLUMN */
    int class, grade, role, relation; /* columns, or NO_COLUMN */
    bool numbers_count_rows;          /* so that one pupil's rows may have different numbers */
    bool most_roles_are_pupils;       /* so that any other role is no pupil's */
    bool has_contacts;                /* a column is about parents */
    bool names_repeat;                /* far more than namesakes would */
    bool in_groups;                   /* a cell of the names usually holds several */
    int block_count;                  /* the same columns may come again, further right */
    int block_offsets[BLOCK_MAX];
};

struct layout layout_find(const struct sheet *sheet, const struct list_choices *choices);
