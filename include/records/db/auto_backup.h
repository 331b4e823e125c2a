/* Makes the device's automatic backups. A thread checks and copies the records as they were when it
 * began, and the finished draft is then renamed to be the latest backup. */
#pragma once

#include <pthread.h>

#include "records/db/copy.h"
#include "records/db/facts.h"
#include "records/db/folder.h"

enum auto_backup_state { BACKUP_UNKNOWN, BACKUP_IDLE, BACKUP_COPYING, BACKUP_COPIED };

struct auto_backup {
    enum auto_backup_state state;
    bool must_empty_log;       /* the write-ahead log may still hold deleted rows */
    bool is_fresh_start;       /* just after a start, any change makes a backup due */
    bool has_backup;           /* the latest backup exists and can be read */
    struct counters backed_up; /* as of the latest backup, even one that failed */

    pthread_t thread; /* owns the next two members while the state is BACKUP_COPYING */
    struct copy copy;
    enum fault fault;
};

/* Drops any backup that is under way, and makes the next step look at the folder afresh. */
void auto_backup_reset(struct auto_backup *backup, struct folder *folder);

/* Waits up to 10 ms for the thread, if it runs. Returns false if it still runs. */
bool auto_backup_wait(struct auto_backup *backup);

enum backup_step { BACKUP_HAS_MORE, BACKUP_HAS_NO_MORE, BACKUP_MET_DAMAGE };
/* Begins a backup that is due, or ends one. Call it only after auto_backup_wait succeeds. */
enum backup_step auto_backup_step(struct auto_backup *backup, struct folder *folder,
                                  struct db *live);
