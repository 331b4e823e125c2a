/* Decides what each entry of a list is. An entry is a row, or its part in one block. One with a
 * name is a pupil, unless it is a header, a note, a total or an adult. The answer depends on the
 * sheet alone, so entries can be judged in any order. */
#pragma once

#include "roster/cell.h"
#include "roster/layout/layout.h"

struct entries {
    const struct sheet *sheet;
    const struct layout *layout;
    int first_numbered, last_numbered; /* rows; NO_ROW unless most pupils have a number */
    int start;                         /* the first row with a name that is no note */
    int end;                           /* from this row on, only an entry with a number counts */
};

struct entry {
    int row, block;
    struct cell number, name;
};

struct entries entries_of(const struct sheet *sheet, const struct layout *layout);

struct entry entry_at(const struct entries *entries, int row, int block);
/* Returns the entry's cell in one of the layout's columns, or "" for NO_COLUMN. */
const char *entry_cell(const struct entries *entries, const struct entry *entry, int column);

bool entry_repeats_header(const struct entries *entries, const struct entry *entry);
bool entry_is_pupil(const struct entries *entries, const struct entry *entry);
/* Returns the class that an entry names as a heading, or else "". */
struct cell entry_heading(const struct entries *entries, const struct entry *entry);
