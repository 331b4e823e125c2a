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

enum tending_stage { TENDING_UNSURVEYED, TENDING_IDLE, TENDING_COPYING, TENDING_CHECKING };

struct tending {
    enum tending_stage stage;
    bool is_log_spent;     /* it may hold what has been deleted */
    bool is_fresh_start;   /* so any change at all makes a backup due */
    bool has_backup;       /* that can be read, under the latest's name */
    struct changes backed; /* as of the latest backup, or the latest try at one */

    int file;
    struct db draft;
    sqlite3_backup *copy;
    /* SQLite's check cannot be paused, so it has a thread, which alone uses `draft` meanwhile. */
    pthread_t checker;
    atomic_bool is_called_off;
};

/* Drops the backup that is under way, and forgets what it knew of the folder. */
void tending_reset(struct tending *tending, struct folder *folder);
