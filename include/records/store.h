/* The database of pupils and their hands, in the state folder. Every call on a store may wait for
 * the disk, and one thread at a time may make them. Other processes may have it open too. A change
 * whose call has returned true survives a power cut.
 *
 * records/records.h, classes.h, figures.h and backup.h say what can be done with one. */
#pragma once

#include "records/db/health.h"

struct store;

/* Fails only for lack of memory. With a NULL folder, or where no database can be had, it works in
 * memory, and its health says why. Its cost does not grow with the hands recorded. */
struct store *store_open(const char *folder);
void store_close(struct store *store);

/* As of the latest call. It costs nothing. */
struct health store_health(const struct store *store);
/* The teacher has seen the repair, in this run or any later one. */
void store_acknowledge_repair(struct store *store);
/* Changes whenever the roll may have changed by a repair, a restore or another process. Read the
 * roll again then. */
unsigned store_generation(const struct store *store);
/* Changes, with the generation, when an id may have become another child's: by a restore, or by
 * another process's repair. */
unsigned store_edition(const struct store *store);
/* The ids in the calls that follow were read in this edition. Unless it is the present one, hands
 * count as guests' and changes by id are refused. classes_read takes the present one. */
void store_take_ids_of(struct store *store, unsigned edition);

/* Does a short piece of checking and backing up, if any is due, and says whether there is more.
 * Call it whenever nothing else is waiting. */
bool store_auto_backup_step(struct store *store);

enum condition {
    RECORDS_ABSENT, /* none have been kept yet */
    RECORDS_WHOLE,
    RECORDS_DAMAGED,
    RECORDS_NEWER,
    RECORDS_UNREADABLE,
};

/* Reads every page of a folder's database, and changes and makes nothing. */
enum condition store_examine(const char *path, enum repair *repair);
