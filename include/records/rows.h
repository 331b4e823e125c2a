/* Turns the game's values into columns and back. Whatever a column holds, what is read from it is
 * within the game's limits. */
#pragma once

#include "records/db/db.h"
#include "records/played.h"

/* For row_pupil, from `pupils LEFT JOIN progress`. */
#define PUPIL_COLUMNS \
    "id, number, name, score, rung, stride, fixed_level, sprint_best, taught, comebacks"
enum { PUPIL_COLUMN_COUNT = 10 };

/* Far from overflowing, even when a class's are added up. */
enum { TALLY_MAX = 20000000 };

int row_int(sqlite3_stmt *row, int column, int low, int high);
int64_t row_date(sqlite3_stmt *row, int column);
void row_text(sqlite3_stmt *row, int column, char *text, int limit);
/* False if it is no hand. */
bool row_hand(sqlite3_stmt *row, int column, struct hand *hand);
/* From the first columns. */
struct pupil row_pupil(sqlite3_stmt *row);

bool rows_write_progress(struct db *db, int64_t pupil, const struct progress *progress);
/* The hand and its running totals. A guest has no progress, and so may pass NULL. */
bool rows_write_hand(struct db *db, const struct played *played, unsigned skills,
                     const struct progress *progress);
