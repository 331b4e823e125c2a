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
bool list_read_xls(const char *path, struct span file, struct workbook *workbook,
                   struct message *message);
/* The fuzzer calls these two steps of list_read_xls. The second needs the stream's sheets added. */
bool biff_is_encrypted(struct span stream);
void biff_complete(struct span stream, struct workbook *workbook);
