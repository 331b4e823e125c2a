#include "records/db/auto_backup.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/thread.h"
#include "records/db/repair.h"

enum {
    LEAST_CHANGES = 20,
    BYTES_PER_CHANGE = 64 << 10, /* backups may add this much to the cost of each hand */
    ROOM_KEPT = 4 << 20,         /* free space that is left for saving hands */
};

/* Another process removes the draft when it deletes a pupil. */
static bool owns_draft(const struct auto_backup *backup, const struct folder *folder)
{
    struct stat status;
    return fstat(backup->copy.file, &status) == 0 &&
           status.st_ino == folder_inode_of(folder, BACKUP_DRAFT);
}

static void end_copy(struct auto_backup *backup, struct folder *folder)
{
    if (backup->state != BACKUP_COPYING && backup->state != BACKUP_COPIED)
        return;
    backup->copy.is_cancelled = true;
    if (backup->state == BACKUP_COPYING)
        pthread_join(backup->thread, NULL);
    db_close(&backup->copy.from);
    db_close(&backup->copy.draft);
    if (owns_draft(backup, folder))
        unlinkat(folder->fd, BACKUP_DRAFT, 0);
    close(backup->copy.file);
    backup->state = BACKUP_IDLE;
}

void auto_backup_reset(struct auto_backup *backup, struct folder *folder)
{
    end_copy(backup, folder);
    backup->state = BACKUP_UNKNOWN;
}

static void read_latest_backup(struct auto_backup *backup, struct folder *folder)
{
    struct db latest;
    repair_remove_drafts(folder);
    if (folder_open_db(folder, backup_files[0], DB_FILE, &latest))
        schema_recognise(&latest);
    backup->backed_up = facts_counters(&latest);
    backup->has_backup = db_close(&latest) == FAULT_NONE;
    backup->is_fresh_start = true;
    backup->must_empty_log = true;
    backup->state = BACKUP_IDLE;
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
static bool find_room(const struct auto_backup *backup, struct folder *folder, int64_t size)
{
    int64_t lack = size + ROOM_KEPT - folder_room(folder);
    return lack <= 0 || (backup->has_backup && folder_size_of(folder, backup_files[1]) >= lack &&
                         folder_remove(folder, backup_files[1]));
}

static void *run_copy(void *context)
{
    struct auto_backup *backup = context;
    backup->fault = copy_run(&backup->copy);
    return NULL;
}

static bool begin_if_due(struct auto_backup *backup, struct folder *folder, struct db *live)
{
    struct counters now = facts_counters(live);
    int64_t size =
        db_number(live, "PRAGMA page_count", NULL) * db_number(live, "PRAGMA page_size", NULL);
    bool is_wanted = !live->fault && is_due(backup, now, size);
    if (is_wanted && !find_room(backup, folder, size))
        return false;
    backup->is_fresh_start = false;
    if (!is_wanted)
        return false;

    backup->backed_up = now; /* so that a failure is not tried again after every hand */
    backup->copy = (struct copy){.file = folder_create(folder, BACKUP_DRAFT)};
    if (backup->copy.file < 0)
        return false;
    folder_open_db(folder, RECORDS_FILE, DB_READER, &backup->copy.from);
    folder_open_db(folder, BACKUP_DRAFT, DB_DRAFT, &backup->copy.draft);
    backup->fault = FAULT_OTHER;
    bool is_started = thread_start(&backup->thread, run_copy, backup) == 0;
    backup->state = is_started ? BACKUP_COPYING : BACKUP_COPIED;
    return true;
}

bool auto_backup_wait(struct auto_backup *backup)
{
    enum { WAIT_NANOSECONDS = 10000000, NANOSECONDS = 1000000000 };
    if (backup->state != BACKUP_COPYING)
        return true;
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + WAIT_NANOSECONDS) / NANOSECONDS;
    until.tv_nsec = (until.tv_nsec + WAIT_NANOSECONDS) % NANOSECONDS;
    if (pthread_timedjoin_np(backup->thread, NULL, &until) == ETIMEDOUT)
        return false;
    backup->state = BACKUP_COPIED;
    return true;
}

static enum backup_step publish(struct auto_backup *backup, struct folder *folder)
{
    bool met_damage = backup->copy.from.fault == FAULT_DAMAGE;
    if (!backup->fault) {
        if (backup->has_backup)
            folder_rename(folder, backup_files[0], backup_files[1]);
        backup->has_backup = folder_rename(folder, BACKUP_DRAFT, backup_files[0]);
    }
    end_copy(backup, folder);
    return met_damage ? BACKUP_MET_DAMAGE : BACKUP_HAS_MORE;
}

enum backup_step auto_backup_step(struct auto_backup *backup, struct folder *folder,
                                  struct db *live)
{
    if (backup->state == BACKUP_COPIED && owns_draft(backup, folder))
        return publish(backup, folder);
    if (backup->state != BACKUP_IDLE) {
        end_copy(backup, folder);
        read_latest_backup(backup, folder);
    }
    if (backup->must_empty_log)
        backup->must_empty_log = !folder_empty_log(folder, live);
    if (begin_if_due(backup, folder, live))
        return BACKUP_HAS_MORE;
    return live->fault == FAULT_DAMAGE ? BACKUP_MET_DAMAGE : BACKUP_HAS_NO_MORE;
}
