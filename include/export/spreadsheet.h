/* Saves a table of pupils for Excel and WPS, as xlsx or CSV. Text stays text in both. */
#pragma once

#include <stdint.h>

#include "base/message.h"

enum { SPREADSHEET_COLUMNS_MOST = 24 };

enum cell_kind { CELL_EMPTY, CELL_TEXT, CELL_COUNT, CELL_TENTHS, CELL_DATE };

struct spreadsheet_cell {
    enum cell_kind kind;
    struct phrase text; /* of a text or a date */
    int count;
    int64_t date;
    bool stands_out; /* a text that the teacher should notice */
};

/* An empty text, or NO_DATE, gives an empty cell. */
struct spreadsheet_cell cell_of_text(const char *text);
struct spreadsheet_cell cell_of_count(int count);
struct spreadsheet_cell cell_of_tenths(int tenths); /* not below 0 */
struct spreadsheet_cell cell_of_date(int64_t date);

struct spreadsheet_row {
    struct spreadsheet_cell cells[SPREADSHEET_COLUMNS_MOST];
    bool starts_page; /* when it is printed; at most CLASS_MAX rows may */
};

struct spreadsheet {
    enum language language;
    enum string title;
    enum string headers[SPREADSHEET_COLUMNS_MOST];
    int columns, rows;
    int frozen_columns; /* which say who a row is about, and stay in view */
    /* Fills a zeroed row. Rows count from 0, without the headers. */
    void (*fill_row)(const void *source, int index, struct spreadsheet_row *row);
    const void *source;
};

/* Writes the same table to each path, as xlsx or CSV by its ending. It writes all of the files or
 * none, and never replaces a file. Any thread may call it. */
bool spreadsheet_write(const struct spreadsheet *sheet, const char *const *paths, int path_count,
                       struct message *message);

/* The two formats. Each function overwrites the file, and returns 0 or an errno. */
int spreadsheet_write_csv(const struct spreadsheet *sheet, const char *path);
int spreadsheet_write_xlsx(const struct spreadsheet *sheet, const char *path);
