/* Saves a whole device as one file, and restores it on another. The file holds the database and the
 * small files that base/state_folder.h names.
 *
 * The functions that take a store never touch the file. The others may run on any thread, and hold
 * nothing that the store waits for, so a stick that hangs keeps no hand from being saved. */
#pragma once

#include <stdint.h>

#include "base/message.h"
#include "base/person.h"

struct db;
struct store;

#define BACKUP_ENDING "make24"

enum { BACKUP_MEGABYTES_MAX = 1024 };

/* A source is the device as it was when the backup began. It may outlive the store. */
struct backup_source;

/* Checks the records whole, and repairs them if need be. Returns NULL on failure. */
struct backup_source *backup_begin(struct store *store, struct message *message);
/* Never replaces an existing file. */
bool backup_write(struct backup_source *source, const char *path, struct message *message);
/* Accepts NULL. */
void backup_end(struct backup_source *source);

struct backup_contents {
    int classes, pupils;
    int64_t hands;
    char device[NAME_LIMIT + 1]; /* its name, which format 1 lacks */
};

/* Counts what a backup holds. It changes nothing, and takes no longer for a large backup. */
bool backup_inspect(const char *path, struct backup_contents *contents, struct message *message);

/* This is a checked copy of a backup, which waits in the state folder. */
struct fetched_backup;

/* Returns NULL on failure, as it does for a state folder that is NULL or empty. */
struct fetched_backup *backup_fetch(const char *path, const char *state_folder,
                                    struct message *message);
const char *backup_device_name(const struct fetched_backup *fetched);
/* Opens the copy, which has today's format, for a merge to read and to scribble in. That can be
 * done once, after which the copy is fit only to be discarded. Closing puts any fault into words.
 */
void backup_open_fetched(const struct fetched_backup *fetched, struct db *db);
bool backup_close_fetched(const struct fetched_backup *fetched, struct db *db,
                          struct message *message);
/* Replaces all that the device holds, except its id and damaged files that were set aside. After a
 * failure or a power cut, the device is either as it was or fully restored. */
bool backup_restore(struct store *store, struct fetched_backup *fetched, struct message *message);
/* Frees the copy, whether it was restored or not. Accepts NULL. */
void backup_discard(struct fetched_backup *fetched);
