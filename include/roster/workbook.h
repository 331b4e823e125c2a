/* Holds the cells of a file, whatever its format, as the sheets of a spreadsheet. Only rows with
 * content are kept. A cell is valid UTF-8, trimmed, with single spaces or line breaks, and nothing
 * invisible. */
#pragma once

#include "roster/list.h"

/* Bytes and columns past these limits are dropped. The longest name is far shorter than a cell. */
enum { CELL_LIMIT = 255, ROW_WIDTH_MAX = 128 };

struct row {
    int line; /* as a spreadsheet numbers it, from 1 */
    int width;
    char **cells; /* NULL where empty */
};

struct sheet {
    struct phrase name;
    bool hidden;
    int count, width;
    struct row *rows;
};

/* A zeroed struct is empty. */
struct workbook {
    int count;
    struct sheet sheets[LIST_SHEET_MAX];
};

/* Returns NULL if the workbook already has LIST_SHEET_MAX sheets. */
struct sheet *workbook_add_sheet(struct workbook *workbook, const char *name,
                                 struct message *message);
/* Returns false once the workbook has more than LIST_ROW_MAX rows. */
bool workbook_has_room(const struct workbook *workbook, struct message *message);
bool workbook_refuse_rows(struct message *message);
void workbook_finish(struct workbook *workbook);

/* Cells may come in any order. Empty text is ignored, and so are rows after LIST_ROW_MAX + 1. */
void sheet_put(struct sheet *sheet, int line, int column, const char *text);
/* These functions return "" where there is no cell. */
const char *sheet_cell(const struct sheet *sheet, int row, int column);
const char *sheet_first_cell(const struct sheet *sheet, int row);
void sheet_finish(struct sheet *sheet);
