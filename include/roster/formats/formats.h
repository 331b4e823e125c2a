/* The readers of each format. Each adds to an empty book, which the caller finishes in any case. */
#pragma once

#include "roster/book.h"

/* Lines of cells, with whichever separator they have. The text is overwritten. */
bool list_read_separated(char *text, struct book *book, struct message *message);

/* The tables of HTML or of Excel's old XML, which school systems export under the ending .xls. */
bool list_is_markup(const char *text);
bool list_read_markup(const char *text, struct book *book, struct message *message);

bool list_read_xlsx(const char *bytes, size_t length, struct book *book, struct message *message);
bool list_read_xls(const char *path, const char *bytes, size_t length, struct book *book,
                   struct message *message);
