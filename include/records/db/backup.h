/* Saves a whole device as one file, and restores it on another. The file holds the database and the
 * small files that base/state_folder.h names. */
#pragma once

#include <stdint.h>

#include "base/message.h"

struct store;

#define BACKUP_ENDING "make24"

enum { BACKUP_MEGABYTES_MAX = 1024 };

struct backup_contents {
    int classes, pupils;
    int64_t hands;
};

/* Never replaces an existing file. */
bool backup_write(struct store *store, const char *path, struct message *message);
/* Counts what a backup holds. It changes nothing, and takes no longer for a large backup. */
bool backup_inspect(const char *path, struct backup_contents *contents, struct message *message);
/* Replaces all that the device holds, except damaged files that were set aside. After a failure, a
 * pulled stick or a power cut, the device is either as it was or fully restored. */
bool backup_restore(struct store *store, const char *path, struct message *message);
