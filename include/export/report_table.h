/* Gives a report's contents as a table of cells, and saves the table in either of two formats. */
#pragma once

#include "records/stats.h"

enum report_column {
    REPORT_CLASS,
    REPORT_NUMBER,
    REPORT_NAME,
    REPORT_LEVEL,
    REPORT_SCORE,
    REPORT_SPRINT_BEST,
    REPORT_NEW_HANDS,
    REPORT_NEW_ALONE,
    REPORT_NEW_HELPED,
    REPORT_NEW_MISSED,
    REPORT_ALL_HANDS,
    REPORT_ALL_ALONE,
    REPORT_ALL_HELPED,
    REPORT_ALL_MISSED,
    REPORT_STATUS,
    REPORT_LAST_PLAYED,
    REPORT_NEW_OTHER,
    REPORT_ALL_OTHER,
    REPORT_CHAPTER,
    REPORT_STARS,
    REPORT_COLUMNS_MOST
};

struct report_table {
    enum language language;
    bool has_dates;
    int class_count;
    struct class_stats classes[CLASS_MAX];
};

enum cell_kind { CELL_EMPTY, CELL_TEXT, CELL_COUNT, CELL_DATE };

struct report_cell {
    enum cell_kind kind;
    struct phrase text; /* of a text or a date */
    int count;
    int64_t date;
    bool stands_out; /* a text that the teacher should notice */
};

/* These two fill a row, and return its length. REPORT_LAST_PLAYED is left out when no pupil has a
 * date. */
int report_table_headers(const struct report_table *table,
                         struct report_cell cells[REPORT_COLUMNS_MOST]);
int report_table_row(const struct report_table *table, const struct class_stats *class,
                     const struct pupil_stats *pupil,
                     struct report_cell cells[REPORT_COLUMNS_MOST]);

/* These functions overwrite the file, and return 0 or an errno. */
int report_table_write_csv(const struct report_table *table, const char *path);
int report_table_write_xlsx(const struct report_table *table, const char *path);
