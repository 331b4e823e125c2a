#include "records/db/auto_backup.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/thread.h"
#include "records/db/repair.h"
#include "records/db/schema.h"

enum {
    PIECE_PAGES = 64,
    LEAST_CHANGES = 20,
    BYTES_PER_CHANGE = 32 << 10, /* backups may add this much to the cost of each hand */
    ROOM_KEPT = 4 << 20,         /* free space that is left for saving hands */
    CHECK_STRIDE = 1000,         /* SQLite's instructions between looks at `is_cancelled` */
};

static bool is_under_way(const struct auto_backup *backup)
{
    return backup->state == BACKUP_COPYING || backup->state == BACKUP_CHECKING;
}

/* Another process removes the draft when it deletes a pupil. */
static bool owns_draft(const struct auto_backup *backup, const struct folder *folder)
{
    struct stat status;
    return fstat(backup->file, &status) == 0 &&
           status.st_ino == folder_inode_of(folder, BACKUP_DRAFT);
}

static void abandon(struct auto_backup *backup, struct folder *folder)
{
    if (!is_under_way(backup))
        return;
    backup->is_cancelled = true;
    if (backup->state == BACKUP_CHECKING)
        pthread_join(backup->checker, NULL);
    sqlite3_backup_finish(backup->copy);
    backup->copy = NULL;
    db_close(&backup->draft);
    if (owns_draft(backup, folder))
        unlinkat(folder->fd, BACKUP_DRAFT, 0);
    close(backup->file);
    backup->state = BACKUP_IDLE;
}

void auto_backup_reset(struct auto_backup *backup, struct folder *folder)
{
    abandon(backup, folder);
    backup->state = BACKUP_UNKNOWN;
}

static struct changes changes_of(struct db *db)
{
    return (struct changes){db_number(db, "SELECT changes FROM device", NULL),
                            db_number(db, "SELECT roll_changes FROM device", NULL)};
}

static void read_latest_backup(struct auto_backup *backup, struct folder *folder)
{
    struct db latest;
    repair_remove_drafts(folder);
    if (folder_open_db(folder, backup_files[0], DB_FILE, &latest))
        schema_recognise(&latest, &records_schema);
    backup->backed_up = changes_of(&latest);
    backup->has_backup = db_close(&latest) == FAULT_NONE;
    backup->is_fresh_start = true;
    backup->must_empty_log = true;
    backup->state = BACKUP_IDLE;
}

static bool is_due(const struct auto_backup *backup, struct changes now, int64_t size)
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

static bool begin_if_due(struct auto_backup *backup, struct folder *folder, struct db *live)
{
    struct changes now = changes_of(live);
    int64_t size =
        db_number(live, "PRAGMA page_count", NULL) * db_number(live, "PRAGMA page_size", NULL);
    bool is_wanted = !live->fault && is_due(backup, now, size);
    if (is_wanted && !find_room(backup, folder, size))
        return false;
    backup->is_fresh_start = false;
    if (!is_wanted)
        return false;

    backup->backed_up = now; /* so that a failure is not tried again after every hand */
    backup->file = folder_create(folder, BACKUP_DRAFT);
    if (backup->file < 0)
        return false;
    backup->state = BACKUP_COPYING;
    /* The cache is small, so that each piece is written as it is copied. */
    folder_open_db(folder, BACKUP_DRAFT, DB_DRAFT, &backup->draft);
    if (db_script(&backup->draft, "PRAGMA cache_size = 16"))
        backup->copy = sqlite3_backup_init(backup->draft.handle, "main", live->handle, "main");
    return backup->copy != NULL;
}

static int is_cancelled(void *context)
{
    const struct auto_backup *backup = context;
    return backup->is_cancelled;
}

static void *check(void *context)
{
    struct auto_backup *backup = context;
    sqlite3_progress_handler(backup->draft.handle, CHECK_STRIDE, is_cancelled, backup);
    db_script(&backup->draft, "PRAGMA cache_size = -256");
    schema_check_whole(&backup->draft);
    return NULL;
}

/* SQLite carries this connection's later writes into the copy, and restarts after another's. */
static bool copy_piece(struct auto_backup *backup, struct folder *folder, struct db *live)
{
    if (folder_room(folder) < ROOM_KEPT / 2)
        return false;
    int result = sqlite3_backup_step(backup->copy, PIECE_PAGES);
    if (!db_note(&backup->draft, result) || fdatasync(backup->file) < 0)
        return false;
    if (result != SQLITE_DONE)
        return true;
    sqlite3_backup_finish(backup->copy);
    backup->copy = NULL;
    db_close(&backup->draft);
    backup->backed_up = changes_of(live);
    backup->is_cancelled = false;
    if (draft_set_journal(backup->file, false) && fsync(backup->file) == 0 &&
        folder_open_db(folder, BACKUP_DRAFT, DB_FILE, &backup->draft) &&
        thread_start(&backup->checker, check, backup) == 0)
        backup->state = BACKUP_CHECKING;
    return backup->state == BACKUP_CHECKING;
}

bool auto_backup_wait(struct auto_backup *backup)
{
    enum { WAIT_NANOSECONDS = 10000000, NANOSECONDS = 1000000000 };
    if (backup->state != BACKUP_CHECKING)
        return true;
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + WAIT_NANOSECONDS) / NANOSECONDS;
    until.tv_nsec = (until.tv_nsec + WAIT_NANOSECONDS) % NANOSECONDS;
    if (pthread_timedjoin_np(backup->checker, NULL, &until) == ETIMEDOUT)
        return false;
    backup->state = BACKUP_COPYING; /* with `copy` NULL, this means complete and checked */
    return true;
}

static bool publish(struct auto_backup *backup, struct folder *folder)
{
    if (backup->draft.fault)
        return false;
    if (backup->has_backup)
        folder_rename(folder, backup_files[0], backup_files[1]);
    backup->has_backup = folder_rename(folder, BACKUP_DRAFT, backup_files[0]);
    abandon(backup, folder);
    return backup->has_backup;
}

static bool advance(struct auto_backup *backup, struct folder *folder, struct db *live)
{
    if (is_under_way(backup) && !owns_draft(backup, folder))
        auto_backup_reset(backup, folder);
    if (backup->state == BACKUP_UNKNOWN)
        read_latest_backup(backup, folder);
    if (backup->must_empty_log)
        backup->must_empty_log = !folder_empty_log(folder, live);
    if (backup->state == BACKUP_IDLE)
        return begin_if_due(backup, folder, live);
    return backup->copy ? copy_piece(backup, folder, live) : publish(backup, folder);
}

enum backup_step auto_backup_step(struct auto_backup *backup, struct folder *folder,
                                  struct db *live)
{
    if (advance(backup, folder, live))
        return BACKUP_HAS_MORE;
    bool met_damage = backup->draft.fault == FAULT_DAMAGE || live->fault == FAULT_DAMAGE;
    abandon(backup, folder);
    return met_damage ? BACKUP_MET_DAMAGE : BACKUP_HAS_NO_MORE;
}
