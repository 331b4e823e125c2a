/* The cells of a file, whatever its format. Only rows with content are kept. A cell is valid UTF-8
 * with single spaces inside it, none around it, and nothing invisible. */
#pragma once

#include "roster/class_list.h"

/* What lies beyond either is dropped. A cell is cut well past the longest name. */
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

/* Zeroed, it is empty. */
struct book {
    int count;
    struct sheet sheets[LIST_SHEET_MAX];
};

/* NULL past the limit. */
struct sheet *book_add_sheet(struct book *book, const char *name, struct message *message);
/* False once it is over the limit of rows. */
bool book_has_room(const struct book *book, struct message *message);
bool book_refuse_rows(struct message *message);
void book_finish(struct book *book);

/* In any order. An empty text changes nothing. It stops adding rows at one past the limit. */
void sheet_put(struct sheet *sheet, int line, int column, const char *text);
/* "" where there is none. */
const char *sheet_cell(const struct sheet *sheet, int row, int column);
const char *sheet_first_cell(const struct sheet *sheet, int row);
void sheet_finish(struct sheet *sheet);
