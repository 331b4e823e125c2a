/* Makes the device's automatic backups. A thread checks and copies the records as they were when it
 * began, and the finished draft is then renamed to be the latest backup. */
#pragma once

#include <pthread.h>

#include "records/db/facts.h"
#include "records/db/folder.h"

struct auto_backup {
    bool has_looked;           /* at the folder, since the start or the latest reset */
    bool must_empty_log;       /* the write-ahead log may still hold deleted rows */
    bool is_fresh_start;       /* just after a start, any change makes a backup due */
    struct counters backed_up; /* as of the latest backup, even one that failed */

    ino_t inode;      /* of the draft while there is a thread to join, or else 0 */
    pthread_t thread; /* owns `from` and `draft` while `is_copying` */
    struct db from, draft;
    atomic_bool is_copying, is_cancelled;
};

/* Drops any backup that is under way, and makes the next step look at the folder afresh. */
void auto_backup_reset(struct auto_backup *backup, struct folder *folder);

/* Begins a backup that is due, or ends one, and returns whether more remains. Call it only while
 * `is_copying` is false. Damage to the records is noted in `live`. */
bool auto_backup_step(struct auto_backup *backup, struct folder *folder, struct db *live);
