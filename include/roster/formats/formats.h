/* Declares the reader of each format. A reader adds sheets to an empty workbook, which the caller
 * must finish even after a failure. */
#pragma once

#include "roster/formats/compound.h"
#include "roster/workbook.h"

/* Reads lines of cells, guessing their separator. The text is overwritten. */
bool list_read_separated(char *text, struct workbook *workbook, struct message *message);

/* Markup is a table in HTML or in Excel's old XML, which school systems export as .xls. */
bool list_is_markup(const char *text);
bool list_read_markup(const char *text, struct workbook *workbook, struct message *message);

bool list_read_xlsx(const char *bytes, size_t length, struct workbook *workbook,
                    struct message *message);
/* An xls is a compound file around a stream of BIFF records, or such a stream alone. The choice of
 * encoding serves files from before Excel 97, for which the list notes what was assumed. */
bool list_read_xls(struct span file, const struct list_choices *choices, struct workbook *workbook,
                   struct class_list *list, struct message *message);
