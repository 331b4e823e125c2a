/* Puts a sound database in the place of the records. These functions may be cut short at any point:
 * the next store_open finds the folder as it was, or finishes the work. */
#pragma once

#include "records/db/folder.h"
#include "records/db/health.h"

enum { SMALL_FILE_COUNT = 3, SMALL_FILE_LIMIT = 64 << 10 };
/* A backup carries these files besides the database. Before a restore makes RESTORED_FILE, it
 * writes each under its `staged` name. An empty staged file means that the backup had none. */
extern const struct small_file {
    const char *name, *staged;
} small_files[SMALL_FILE_COUNT];

/* Returns true if no records were ever kept here, and false if they exist or have gone missing. */
bool repair_is_first_use(struct folder *folder);
/* Creates the records as a copy of `seed`, or empty if `seed` is closed. */
bool repair_create(struct folder *folder, const struct db *seed);
/* Sets the records aside, and puts the latest good backup in their place. */
bool repair_records(struct folder *folder);
/* Makes RESTORED_FILE the records. This needs no free space. */
bool repair_finish_restore(struct folder *folder);
/* Removes the files that interrupted work has left behind. */
bool repair_remove_drafts(struct folder *folder);

enum repair repair_notice(struct folder *folder);
bool repair_remove_notice(struct folder *folder);
