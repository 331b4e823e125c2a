/* Turns the game's values into columns and back. Whatever a column holds, the value that is read
 * from it is within the game's limits. */
#pragma once

#include "records/db/db.h"
#include "records/played.h"

/* row_pupil reads these columns of `pupils LEFT JOIN progress`. They must come first in a row. */
#define PUPIL_COLUMNS \
    "id, number, name, score, rung, stride, fixed_level, sprint_best, taught, comebacks"
enum { PUPIL_COLUMN_COUNT = 10 };

/* Counts are clamped to this, so that even the total of a whole class cannot overflow. */
enum { TALLY_MAX = 20000000 };

int row_int(sqlite3_stmt *row, int column, int low, int high);
int64_t row_date(sqlite3_stmt *row, int column);
void row_text(sqlite3_stmt *row, int column, char *text, int limit);
/* Returns false if the column does not hold a valid hand. */
bool row_hand(sqlite3_stmt *row, int column, struct hand *hand);
struct pupil row_pupil(sqlite3_stmt *row);

bool rows_write_progress(struct db *db, int64_t pupil, const struct progress *progress);
/* Adds the hand and updates the running totals. For a guest, `progress` may be NULL. */
bool rows_write_hand(struct db *db, const struct played *played, unsigned skills,
                     const struct progress *progress);
