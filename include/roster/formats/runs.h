/* Typed text in which many pupils share a line. Breaking turns some of the marks between them into
 * ends of lines, in place. */
#pragma once

#include "roster/book.h"

/* As in "1.张三 2.李四" or "1. Al Lee, 2. Bo Park". */
void list_break_numbered_runs(char *text);
/* Chinese names between spaces or 、, in a line that is too long for one cell. */
void list_break_long_runs(char *text);

/* The line of a cell that was cut short in a run of names which is about all that the sheet holds,
 * or else 0. */
int list_line_of_cut_run(const struct sheet *sheet);
