/* The records' files in the state folder. Whoever has the folder open has it alone, so files can be
 * swapped while another process has the database open. No link in it is ever followed.
 *
 * As in db.h, the first fault sticks, and every later change is skipped. */
#pragma once

#include <limits.h>
#include <sys/types.h>

#include "records/db/db.h"

#define RECORDS_FILE "records.db"
#define RECORDS_LOG RECORDS_FILE "-wal"
#define RECORDS_DRAFT "records.draft" /* lasts only while the folder is open */
#define BACKUP_DRAFT "backup.draft"
#define RESTORED_FILE "restored.db"
#define DAMAGED_PREFIX "damaged-"

enum { BACKUP_COUNT = 2 };
extern const char *const backup_files[BACKUP_COUNT]; /* the latest first */

struct folder {
    int fd;
    enum fault fault;
    char path[PATH_MAX - NAME_MAX - 1];
};

/* Makes it if need be, and waits its turn. Close it whatever the result. */
bool folder_open(struct folder *folder, const char *path);
void folder_close(struct folder *folder);
/* Takes note of errno unless the call succeeded, and says whether all is still well. */
bool folder_note(struct folder *folder, bool has_succeeded);
/* Takes over a fault, which may be FAULT_NONE, and says the same. */
bool folder_note_fault(struct folder *folder, enum fault fault);

enum { NO_FILE = -1 };
off_t folder_size_of(struct folder *folder, const char *name);
/* 0 when there is no such file. */
ino_t folder_inode_of(const struct folder *folder, const char *name);
int64_t folder_room(const struct folder *folder);

/* Each gives a descriptor of a regular file, or -1. */
int folder_open_file(struct folder *folder, const char *name, int flags);
int folder_create(struct folder *folder, const char *name);

/* Each is on the disk when it returns true. A file that is not there is no fault. */
bool folder_rename(struct folder *folder, const char *from, const char *to);
bool folder_remove(struct folder *folder, const char *name);
bool folder_write(struct folder *folder, const char *name, const void *bytes, size_t size);

/* The rest of an open file becomes RECORDS_DRAFT, ready for DB_DRAFT. */
bool folder_copy_to_draft(struct folder *folder, int source, off_t size);
/* Syncs a closed draft, and marks whether it is to be used with a write-ahead log. */
bool folder_seal(struct folder *folder, const char *name, bool is_live);
/* Only marks, an open file anywhere, with errno on failure. */
bool draft_set_journal(int file, bool is_live);

/* DB_FILE includes the file's log, if it has one. Faults go to the database. */
bool folder_open_db(const struct folder *folder, const char *name, enum db_use use, struct db *db);
/* FAULT_NONE if every page of the file is sound. */
enum fault folder_check_db(const struct folder *folder, const char *name);
/* Empties the records' write-ahead log. Returns false if something is left in the log. */
bool folder_empty_log(struct folder *folder, struct db *live);
