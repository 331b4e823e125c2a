/* The readers of each format. Each adds to an empty book, which the caller finishes in any case. */
#pragma once

#include "list_book.h"

/* Lines of cells, with whichever separator they have. The text is overwritten. */
bool list_read_separated(char *text, struct book *book, struct trouble *trouble);
