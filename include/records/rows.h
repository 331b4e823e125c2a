/* Turns the game's values into columns and back. Whatever a column holds, the value that is read
 * from it is within the game's limits. */
#pragma once

#include "records/db/facts.h"
#include "records/played.h"

/* Counts are clamped to this, so that even the total of a whole class cannot overflow. */
enum { TALLY_MAX = 20000000 };

int row_int(sqlite3_stmt *row, int column, int low, int high);
int64_t row_date(sqlite3_stmt *row, int column);
void row_text(sqlite3_stmt *row, int column, char *text, int limit);
/* Returns false if the column does not hold a valid hand. */
bool row_hand(sqlite3_stmt *row, int column, struct hand *hand);
/* Reads a row that begins with a pupil's id, number and name, and looks up their progress. */
struct pupil row_pupil(struct db *db, sqlite3_stmt *row);

bool rows_write_field(struct db *db, int64_t pupil, const char *field, struct value value);
/* Writes what has changed. It never lowers a best or a total, or replaces the task. */
bool rows_write_progress(struct db *db, int64_t pupil, const struct progress *progress);
bool rows_write_task(struct db *db, int64_t pupil, const struct task *task);
/* Adds a hand, with the progress after it. For a guest, `progress` is NULL. */
bool rows_write_hand(struct db *db, int64_t device, const struct played *played, unsigned skills,
                     const struct progress *progress);
