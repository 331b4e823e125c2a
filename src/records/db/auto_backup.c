#include "records/db/auto_backup.h"

#include <unistd.h>

#include "base/thread.h"
#include "records/db/repair.h"

enum {
    LEAST_CHANGES = 20,
    BYTES_PER_CHANGE = 64 << 10, /* backups may add this much to the cost of each hand */
    ROOM_KEPT = 4 << 20,         /* free space that is left for saving hands */
    CHECK_STRIDE = 1000,         /* SQLite's instructions between looks at `is_cancelled` */
};

static int is_cancelled(void *context)
{
    const struct auto_backup *backup = context;
    return backup->is_cancelled;
}

static void *copy(void *context)
{
    struct auto_backup *backup = context;
    sqlite3_progress_handler(backup->from.handle, CHECK_STRIDE, is_cancelled, backup);
    if (schema_check(&backup->from, CHECK_WHOLE))
        db_copy(&backup->draft, &backup->from, &backup->is_cancelled);
    backup->is_copying = false;
    return NULL;
}

/* Another process removes the draft when it deletes a pupil. */
static bool owns_draft(const struct auto_backup *backup, const struct folder *folder)
{
    return backup->inode && backup->inode == folder_inode_of(folder, BACKUP_DRAFT);
}

static void end_copy(struct auto_backup *backup, struct folder *folder)
{
    backup->is_cancelled = true;
    if (backup->inode)
        pthread_join(backup->thread, NULL);
    if (owns_draft(backup, folder))
        unlinkat(folder->fd, BACKUP_DRAFT, 0);
    db_close(&backup->from);
    db_close(&backup->draft);
    backup->inode = 0;
    backup->is_copying = backup->is_cancelled = false;
}

void auto_backup_reset(struct auto_backup *backup, struct folder *folder)
{
    end_copy(backup, folder);
    backup->has_looked = false;
}

static bool has_backup(const struct folder *folder)
{
    return repair_peek(folder, backup_files[0]).all > 0;
}

static bool is_due(const struct auto_backup *backup, struct counters now, int64_t size)
{
    uint64_t count = (uint64_t)now.all - (uint64_t)backup->backed_up.all;
    if (now.of_roster != backup->backed_up.of_roster)
        return true;
    if (backup->is_fresh_start)
        return count > 0;
    return count >= LEAST_CHANGES && count >= (uint64_t)size / BYTES_PER_CHANGE;
}

/* Drops the older backup if that makes room, since one fresh and one old beat two old backups. */
static bool find_room(struct folder *folder, int64_t size)
{
    int64_t lack = size + ROOM_KEPT - folder_room(folder);
    return lack <= 0 || (folder_size_of(folder, backup_files[1]) >= lack && has_backup(folder) &&
                         folder_remove(folder, backup_files[1]));
}

static bool begin_if_due(struct auto_backup *backup, struct folder *folder, struct db *live)
{
    struct counters now = facts_counters(live);
    int64_t size = db_size(live);
    bool is_wanted = !live->fault && is_due(backup, now, size);
    if (is_wanted && !find_room(folder, size))
        return false;
    backup->is_fresh_start = false;
    if (!is_wanted)
        return false;

    backup->backed_up = now; /* so that a failure is not tried again after every hand */
    backup->is_copying = true;
    if (folder_open_db(folder, RECORDS_FILE, DB_READER, &backup->from) &&
        folder_create_db(folder, BACKUP_DRAFT, &backup->draft) &&
        (backup->inode = folder_inode_of(folder, BACKUP_DRAFT)) &&
        thread_start(&backup->thread, copy, backup) == 0)
        return true;
    backup->inode = 0;
    if (backup->from.fault == FAULT_DAMAGE)
        db_fail(live, FAULT_DAMAGE);
    end_copy(backup, folder);
    return false;
}

static void publish(struct auto_backup *backup, struct folder *folder, struct db *live)
{
    if (backup->from.fault == FAULT_DAMAGE)
        db_fail(live, FAULT_DAMAGE);
    if (!backup->from.fault && !backup->draft.fault) {
        if (has_backup(folder))
            folder_rename(folder, backup_files[0], backup_files[1]);
        folder_rename(folder, BACKUP_DRAFT, backup_files[0]);
    }
    end_copy(backup, folder);
}

bool auto_backup_step(struct auto_backup *backup, struct folder *folder, struct db *live)
{
    if (owns_draft(backup, folder)) {
        publish(backup, folder, live);
        return true;
    }
    if (backup->inode || !backup->has_looked) {
        end_copy(backup, folder);
        repair_remove_drafts(folder);
        backup->backed_up = repair_peek(folder, backup_files[0]);
        backup->has_looked = backup->is_fresh_start = backup->must_empty_log = true;
    }
    if (backup->must_empty_log)
        backup->must_empty_log = !folder_empty_log(folder, live);
    return begin_if_due(backup, folder, live);
}
