/* Makes the device's automatic backups. A draft is copied piece by piece, then checked, and only
 * then renamed to be the latest backup. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "records/db/folder.h"

/* These counters, from the `device` table, say how many changes a database has had. */
struct changes {
    int64_t all, of_roster;
};

enum auto_backup_state { BACKUP_UNKNOWN, BACKUP_IDLE, BACKUP_COPYING, BACKUP_CHECKING };

struct auto_backup {
    enum auto_backup_state state;
    bool must_empty_log;      /* the write-ahead log may still hold deleted rows */
    bool is_fresh_start;      /* just after a start, any change makes a backup due */
    bool has_backup;          /* the latest backup exists and can be read */
    struct changes backed_up; /* as of the latest backup, even one that failed */

    int file;
    struct db draft;
    sqlite3_backup *copy;
    /* SQLite's check cannot be paused, so it runs on a thread, which owns `draft` meanwhile. */
    pthread_t checker;
    atomic_bool is_cancelled;
};

/* Drops any backup that is under way, and makes the next step look at the folder afresh. */
void auto_backup_reset(struct auto_backup *backup, struct folder *folder);

/* Waits up to 10 ms for the draft's check, if one is running. Returns false if it still runs. */
bool auto_backup_wait(struct auto_backup *backup);

enum backup_step { BACKUP_HAS_MORE, BACKUP_HAS_NO_MORE, BACKUP_MET_DAMAGE };
/* Does a short piece of any backup that is due. Call it only after auto_backup_wait succeeds. */
enum backup_step auto_backup_step(struct auto_backup *backup, struct folder *folder,
                                  struct db *live);
