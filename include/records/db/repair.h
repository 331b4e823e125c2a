/* Puts a whole database in the place of the records. Any of these may be cut short at any point:
 * the next store_open finds the folder as it was, or finishes the job. */
#pragma once

#include "records/db/folder.h"
#include "records/db/health.h"

enum { SMALL_FILE_COUNT = 3, SMALL_FILE_LIMIT = 64 << 10 };
/* What a backup carries besides the database. A restore leaves each under its `staged` name, where
 * an empty one stands for none, before it makes RESTORED_FILE. */
extern const struct small_file {
    const char *name, *staged;
} small_files[SMALL_FILE_COUNT];

/* No records were ever kept here, as opposed to their having gone. */
bool repair_is_first_use(struct folder *folder);
/* Makes the records a copy of `seed`, or empty if it is closed. */
bool repair_create(struct folder *folder, const struct db *seed);
/* Sets the records aside, and puts the latest good backup in their place. */
bool repair_records(struct folder *folder);
/* Makes RESTORED_FILE the records. It needs no room. */
bool repair_finish_restore(struct folder *folder);
/* Removes what work that was cut short has left. */
bool repair_remove_drafts(struct folder *folder);

enum repair repair_notice(struct folder *folder);
bool repair_remove_notice(struct folder *folder);
