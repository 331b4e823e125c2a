/* The device's own backups: a draft is copied piece by piece, checked, and only then given a
 * backup's name. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "records/db/folder.h"

/* How far a database has come: the counters of its `device` table. */
struct changes {
    int64_t all, of_roster;
};

enum auto_backup_state { BACKUP_UNKNOWN, BACKUP_IDLE, BACKUP_COPYING, BACKUP_CHECKING };

struct auto_backup {
    enum auto_backup_state state;
    bool must_empty_log;      /* it may hold what has been deleted */
    bool is_fresh_start;      /* so any change at all makes a backup due */
    bool has_backup;          /* that can be read, under the latest's name */
    struct changes backed_up; /* as of the latest backup, or the latest try at one */

    int file;
    struct db draft;
    sqlite3_backup *copy;
    /* SQLite's check cannot be paused, so it has a thread, which alone uses `draft` meanwhile. */
    pthread_t checker;
    atomic_bool is_cancelled;
};

/* Drops the backup that is under way, and forgets what it knew of the folder. */
void auto_backup_reset(struct auto_backup *backup, struct folder *folder);

/* Waits up to 10 ms for the draft's check, if one is running. Returns false if it still runs. */
bool auto_backup_wait(struct auto_backup *backup);

enum backup_step { BACKUP_HAS_MORE, BACKUP_HAS_NO_MORE, BACKUP_MET_DAMAGE };
/* Does a short piece of any backup that is due. Call it only after auto_backup_wait succeeds. */
enum backup_step auto_backup_step(struct auto_backup *backup, struct folder *folder,
                                  struct db *live);
