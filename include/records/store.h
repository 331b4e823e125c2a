/* The database of pupils and their hands, in the state folder. Every call on a store may wait for
 * the disk, and only one thread at a time may make calls. Other processes may have the store open
 * too. A change whose call has returned true survives a power cut.
 *
 * The headers beside this one, db/backup.h and merge/merge.h declare what can be done with it. */
#pragma once

#include "records/db/health.h"

struct store;

/* Fails only for lack of memory. With a NULL folder, or where no database can be opened, the store
 * works in memory and its health says why. Opening checks all but the hands, so it gets no slower
 * as they are recorded, unless it has to repair or migrate the records. */
struct store *store_open(const char *folder);
void store_close(struct store *store);

/* Returns the health as of the latest call on the store, without touching the disk. */
struct health store_health(const struct store *store);
/* Notes that the teacher has seen the repair, so that neither this run nor a later one tells it. */
void store_acknowledge_repair(struct store *store);

/* Checks and backs up the records if that is due, and returns whether it did anything. Call it
 * whenever nothing else is waiting. */
bool store_auto_backup_step(struct store *store);

enum condition {
    RECORDS_ABSENT, /* none have been kept yet */
    RECORDS_WHOLE,
    RECORDS_DAMAGED,
    RECORDS_BEHIND, /* sound, but a backup has changes that they lack */
    RECORDS_NEWER,
    RECORDS_UNREADABLE,
};

/* Checks every page of a folder's database, without changing or creating any file. */
enum condition store_examine(const char *path, enum repair *repair);
