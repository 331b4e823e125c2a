/* The records' files in the state folder. Opening the folder locks it, so files can be swapped
 * while another process has the database open. No symbolic link in the folder is ever followed.
 *
 * As in db.h, the first fault is kept, and every later change is skipped. */
#pragma once

#include <limits.h>
#include <sys/types.h>

#include "records/db/db.h"

#define RECORDS_FILE "records.db"
#define RECORDS_LOG RECORDS_FILE "-wal"
#define RECORDS_DRAFT "records.draft" /* lasts only while the folder is open */
#define BACKUP_DRAFT "backup.draft"
#define RESTORED_FILE "restored.db"
#define FETCHED_PREFIX "fetched-"
#define NOTICE_PREFIX "repaired-"
#define DAMAGED_PREFIX "damaged-"

enum { BACKUP_COUNT = 2 };
extern const char *const backup_files[BACKUP_COUNT]; /* the latest first */

struct folder {
    int fd;
    enum fault fault;
    char path[PATH_MAX - NAME_MAX - 1];
};

/* Creates the folder if need be, and waits for its lock. Call folder_close even after a failure. */
bool folder_open(struct folder *folder, const char *path);
/* Does the same without the lock, for work on files that nobody else knows of. */
bool folder_open_unlocked(struct folder *folder, const char *path);
void folder_close(struct folder *folder);
/* Notes errno as a fault unless a call succeeded. Returns whether the folder is free of faults. */
bool folder_note(struct folder *folder, bool has_succeeded);
/* Does the same with a given fault, which may be FAULT_NONE. */
bool folder_note_fault(struct folder *folder, enum fault fault);

enum { NO_FILE = -1 };
off_t folder_size_of(struct folder *folder, const char *name);
/* Returns 0 when there is no such file. */
ino_t folder_inode_of(const struct folder *folder, const char *name);
int64_t folder_room(const struct folder *folder);
/* Notes FAULT_FULL unless there is so much room, so that work which cannot fit is not begun. */
bool folder_need_room(struct folder *folder, int64_t size);

/* These functions return a descriptor of a regular file, or -1. */
int folder_open_file(struct folder *folder, const char *name, int flags);
int folder_create(struct folder *folder, const char *name);

/* These changes are on the disk when they return true. A missing file is not a fault. */
bool folder_rename(struct folder *folder, const char *from, const char *to);
bool folder_remove(struct folder *folder, const char *name);
bool folder_write(struct folder *folder, const char *name, const void *bytes, size_t size);
/* Removes each file whose name begins so, unless some process holds its flock. */
bool folder_remove_all(struct folder *folder, const char *prefix);

/* Here DB_FILE also reads the file's log, if it has one. Faults are noted in `db`. */
bool folder_open_db(const struct folder *folder, const char *name, enum db_use use, struct db *db);
/* Creates an empty file, and opens it as DB_DRAFT. */
bool folder_create_db(struct folder *folder, const char *name, struct db *db);
/* Syncs and closes a draft that is to become the records. */
bool folder_close_db(struct folder *folder, struct db *draft);
