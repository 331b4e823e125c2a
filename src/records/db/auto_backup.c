#include "records/db/auto_backup.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/thread.h"
#include "records/db/connection.h"
#include "records/db/repair.h"
#include "records/db/schema.h"

enum {
    PIECE_PAGES = 64,
    LEAST_CHANGES = 20,
    BYTES_PER_CHANGE = 32 << 10, /* backups may add this much to the cost of each hand */
    ROOM_KEPT = 4 << 20,         /* for hands */
    CHECK_STRIDE = 1000,         /* SQLite's instructions between looks at `is_called_off` */
};

static bool is_under_way(const struct tending *tending)
{
    return tending->stage == TENDING_COPYING || tending->stage == TENDING_CHECKING;
}

/* Another process removes the draft when it deletes a pupil. */
static bool owns_draft(const struct tending *tending, const struct folder *folder)
{
    struct stat status;
    return fstat(tending->file, &status) == 0 &&
           status.st_ino == folder_inode_of(folder, BACKUP_DRAFT);
}

static void abandon(struct tending *tending, struct folder *folder)
{
    if (!is_under_way(tending))
        return;
    tending->is_called_off = true;
    if (tending->stage == TENDING_CHECKING)
        pthread_join(tending->checker, NULL);
    sqlite3_backup_finish(tending->copy);
    tending->copy = NULL;
    db_close(&tending->draft);
    if (owns_draft(tending, folder))
        unlinkat(folder->fd, BACKUP_DRAFT, 0);
    close(tending->file);
    tending->stage = TENDING_IDLE;
}

void tending_reset(struct tending *tending, struct folder *folder)
{
    abandon(tending, folder);
    tending->stage = TENDING_UNSURVEYED;
}

static struct changes changes_of(struct db *db)
{
    return (struct changes){db_number(db, "SELECT changes FROM device", NULL),
                            db_number(db, "SELECT roll_changes FROM device", NULL)};
}

static void survey(struct tending *tending, struct folder *folder)
{
    struct db backup;
    repair_remove_drafts(folder);
    if (folder_open_db(folder, backup_files[0], DB_FILE, &backup))
        schema_recognise(&backup, &records_schema);
    tending->backed = changes_of(&backup);
    tending->has_backup = db_close(&backup) == FAULT_NONE;
    tending->is_fresh_start = true;
    tending->is_log_spent = true;
    tending->stage = TENDING_IDLE;
}

static bool is_due(const struct tending *tending, struct changes now, int64_t size)
{
    uint64_t count = (uint64_t)now.all - (uint64_t)tending->backed.all;
    if (now.of_roster != tending->backed.of_roster)
        return true;
    if (tending->is_fresh_start)
        return count > 0;
    return count >= LEAST_CHANGES && count >= (uint64_t)size / BYTES_PER_CHANGE;
}

/* One fresh backup and one old are better than two old. */
static bool find_room(const struct tending *tending, struct folder *folder, int64_t size)
{
    int64_t lack = size + ROOM_KEPT - folder_room(folder);
    return lack <= 0 || (tending->has_backup && folder_size_of(folder, backup_files[1]) >= lack &&
                         folder_remove(folder, backup_files[1]));
}

static bool begin_if_due(struct store *store)
{
    struct tending *tending = &store->tending;
    struct changes now = changes_of(&store->live);
    int64_t size = db_number(&store->live, "PRAGMA page_count", NULL) *
                   db_number(&store->live, "PRAGMA page_size", NULL);
    bool is_wanted = !store->live.fault && is_due(tending, now, size);
    if (is_wanted && !find_room(tending, &store->folder, size))
        return false;
    tending->is_fresh_start = false;
    if (!is_wanted)
        return false;

    tending->backed = now; /* so that a failure is not tried again after every hand */
    tending->file = folder_create(&store->folder, BACKUP_DRAFT);
    if (tending->file < 0)
        return false;
    tending->stage = TENDING_COPYING;
    /* A small cache, so that each piece is written as it is copied. */
    folder_open_db(&store->folder, BACKUP_DRAFT, DB_DRAFT, &tending->draft);
    if (db_script(&tending->draft, "PRAGMA cache_size = 16"))
        tending->copy =
            sqlite3_backup_init(tending->draft.handle, "main", store->live.handle, "main");
    return tending->copy != NULL;
}

static int is_called_off(void *context)
{
    const struct tending *tending = context;
    return tending->is_called_off;
}

static void *check(void *context)
{
    struct tending *tending = context;
    sqlite3_progress_handler(tending->draft.handle, CHECK_STRIDE, is_called_off, tending);
    db_script(&tending->draft, "PRAGMA cache_size = -256");
    schema_check_whole(&tending->draft);
    return NULL;
}

static bool start_checker(struct tending *tending)
{
    tending->is_called_off = false;
    if (thread_start(&tending->checker, check, tending) == 0)
        tending->stage = TENDING_CHECKING;
    return tending->stage == TENDING_CHECKING;
}

/* SQLite carries this connection's later writes into the copy, and starts again after another's. */
static bool copy_piece(struct store *store)
{
    struct tending *tending = &store->tending;
    if (folder_room(&store->folder) < ROOM_KEPT / 2)
        return false;
    int result = sqlite3_backup_step(tending->copy, PIECE_PAGES);
    if (!db_note(&tending->draft, result) || fdatasync(tending->file) < 0)
        return false;
    if (result != SQLITE_DONE)
        return true;
    sqlite3_backup_finish(tending->copy);
    tending->copy = NULL;
    db_close(&tending->draft);
    tending->backed = changes_of(&store->live);
    return draft_mark(tending->file, false) && fsync(tending->file) == 0 &&
           folder_open_db(&store->folder, BACKUP_DRAFT, DB_FILE, &tending->draft) &&
           start_checker(tending);
}

static bool wait_for_checker(struct tending *tending)
{
    enum { WAIT_NANOSECONDS = 10000000, NANOSECONDS = 1000000000 };
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + WAIT_NANOSECONDS) / NANOSECONDS;
    until.tv_nsec = (until.tv_nsec + WAIT_NANOSECONDS) % NANOSECONDS;
    if (pthread_timedjoin_np(tending->checker, NULL, &until) == ETIMEDOUT)
        return false;
    tending->stage = TENDING_COPYING; /* with no `copy`: it is complete, and checked */
    return true;
}

static bool publish(struct tending *tending, struct folder *folder)
{
    if (tending->draft.fault)
        return false;
    if (tending->has_backup)
        folder_rename(folder, backup_files[0], backup_files[1]);
    tending->has_backup = folder_rename(folder, BACKUP_DRAFT, backup_files[0]);
    abandon(tending, folder);
    return tending->has_backup;
}

static bool advance(struct store *store)
{
    struct tending *tending = &store->tending;
    if (is_under_way(tending) && !owns_draft(tending, &store->folder))
        tending_reset(tending, &store->folder);
    if (tending->stage == TENDING_UNSURVEYED)
        survey(tending, &store->folder);
    if (tending->is_log_spent)
        tending->is_log_spent = !store_empty_log(store);
    if (tending->stage == TENDING_IDLE)
        return begin_if_due(store);
    return tending->copy ? copy_piece(store) : publish(tending, &store->folder);
}

bool store_tend(struct store *store)
{
    struct tending *tending = &store->tending;
    if (tending->stage == TENDING_CHECKING && !wait_for_checker(tending))
        return true;
    bool is_live = store_enter(store) && store_is_live(store);
    bool has_more = is_live && advance(store);
    if (is_live && !has_more) {
        bool is_suspect = tending->draft.fault == FAULT_DAMAGE || store->live.fault == FAULT_DAMAGE;
        abandon(tending, &store->folder);
        /* The fault may be the copy's alone. */
        if (is_suspect) {
            db_close(&store->live);
            if (folder_check_db(&store->folder, RECORDS_FILE) == FAULT_DAMAGE)
                has_more = store_recover(store) && store_is_live(store);
        }
    }
    store_leave(store);
    return has_more;
}
