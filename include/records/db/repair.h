/* Puts a sound database of today's format in the place of the records. These functions may be cut
 * short at any point: the next store_open finds the folder as it was, or finishes the work. */
#pragma once

#include "records/db/facts.h"
#include "records/db/folder.h"
#include "records/db/health.h"

enum { SMALL_FILE_COUNT = 3, SMALL_FILE_LIMIT = 64 << 10 };
/* A backup carries these files besides the database. Before a restore makes RESTORED_FILE, it
 * writes each under its `staged` name. An empty staged file means that the backup had none. */
extern const struct small_file {
    const char *name, *staged;
} small_files[SMALL_FILE_COUNT];

struct diagnosis {
    enum fault fault;
    int format;
    bool is_behind; /* the records are sound, but a backup has changes that they lack */
};

struct diagnosis repair_examine(struct folder *folder, enum db_use use, enum depth depth);
/* Returns true if no records were ever kept here, and false if they exist or have gone missing. */
bool repair_is_first_use(struct folder *folder);

/* Returns a file's counters, which are zeros if it cannot be read. */
struct counters repair_peek(const struct folder *folder, const char *name);

/* Fills an empty database from a sound one of any format, or with empty tables if `from` is closed.
 * Any fault is noted in `to`. */
bool repair_convert(struct db *to, struct db *from, int64_t first_id);
/* Makes the records in that way, for a first use or a migration. */
bool repair_replace(struct folder *folder, struct db *from, int64_t first_id);

struct gathered {
    bool has_facts, has_backup; /* some file could be read; some backup was whole */
    bool is_damaged[BACKUP_COUNT];
};

/* Fills an empty database with all that can be read from the records and from the backups. */
struct gathered repair_gather(struct db *to, struct folder *folder, int64_t first_id);
/* Replaces the records with what is gathered in that way. */
bool repair_records(struct folder *folder, int64_t first_id);

/* Returns the name of a finished database that has yet to take the records' place, or NULL. */
const char *repair_pending(const struct folder *folder);
/* Puts that database in their place. This needs no free space. */
bool repair_finish(struct folder *folder);
/* Removes the files that interrupted work has left behind. */
bool repair_remove_drafts(struct folder *folder);

enum repair repair_notice(struct folder *folder);
