/* Gathers the rows or the words that earn one remark, so that the remark is made once. */
#pragma once

#include "roster/list.h"

/* A zeroed struct has no rows. */
struct row_count {
    int count, first_line;
};

void row_count_add(struct row_count *rows, int line);
/* Adds the cell to the words, once, and only while they can be quickly read. */
void quote_add(struct phrase *words, const char *cell);

/* These functions make no remark if nothing was gathered. */
void remark_on_rows(struct class_list *list, enum string remark, struct row_count rows);
void remark_quoting(struct class_list *list, enum string remark, const struct phrase *words);
