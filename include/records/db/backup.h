/* The whole device as one file, to take to another: the database, and the small files that
 * base/state_folder.h names. */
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

/* Never replaces a file. */
bool backup_write(struct store *store, const char *path, struct message *message);
/* Changes nothing, and takes no longer for a large backup. */
bool backup_inspect(const char *path, struct backup_contents *contents, struct message *message);
/* Replaces all that the device holds. If it fails, or the file or the power goes away, the device
 * is either as it was or fully restored. Of what it held, only damaged files that were set aside
 * are kept. */
bool backup_restore(struct store *store, const char *path, struct message *message);
