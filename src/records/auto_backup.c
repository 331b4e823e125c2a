/* Makes the device's automatic backups: the records are checked whole and copied to a draft, which
 * is then renamed to be the latest backup. */
#include "records/db/connection.h"
#include "records/db/repair.h"
#include "records/store.h"

enum {
    LEAST_CHANGES = 20,
    BYTES_PER_CHANGE = 64 << 10, /* backups may add this much to the cost of each hand */
    ROOM_KEPT = 4 << 20,         /* free space that is left for saving hands */
};

static bool has_backup(const struct folder *folder)
{
    return repair_peek(folder, backup_files[0]).all > 0;
}

static bool is_due(const struct store *store, struct counters now, int64_t size)
{
    uint64_t count = (uint64_t)now.all - (uint64_t)store->backed_up.all;
    return now.of_roster != store->backed_up.of_roster || (store->is_just_opened && count > 0) ||
           (count >= LEAST_CHANGES && count >= (uint64_t)size / BYTES_PER_CHANGE);
}

/* Drops the older backup if that makes room, since one fresh and one old beat two old backups. */
static bool find_room(struct folder *folder, int64_t size)
{
    int64_t lack = size + ROOM_KEPT - folder_room(folder);
    return lack <= 0 || (folder_size_of(folder, backup_files[1]) >= lack && has_backup(folder) &&
                         folder_remove(folder, backup_files[1]));
}

static bool back_up_if_due(struct store *store, struct folder *folder, struct db *live)
{
    if (store->is_just_opened) {
        repair_remove_drafts(folder);
        store->backed_up = repair_peek(folder, backup_files[0]);
    }
    /* The write-ahead log may still hold the rows of a pupil who was deleted. */
    if (store->is_just_opened || store->must_empty_log)
        store->must_empty_log = !db_empty_log(live);
    struct counters now = facts_counters(live);
    bool is_wanted = !live->fault && is_due(store, now, db_size(live));
    if (is_wanted && !find_room(folder, db_size(live)))
        return false;
    store->is_just_opened = false;
    if (!is_wanted)
        return false;

    store->backed_up = now; /* A failure is not tried again after every hand. */
    struct db from;
    struct db draft = {0};
    /* The check has its own connection, since the live one may have good pages in its cache. */
    if (folder_open_db(folder, RECORDS_FILE, DB_READER, &from) &&
        schema_check(&from, CHECK_WHOLE) && folder_create_db(folder, BACKUP_DRAFT, &draft) &&
        db_copy(&draft, &from)) {
        if (has_backup(folder))
            folder_rename(folder, backup_files[0], backup_files[1]);
        folder_rename(folder, BACKUP_DRAFT, backup_files[0]);
    }
    db_close(&draft);
    live->fault = db_close(&from);
    folder_remove(folder, BACKUP_DRAFT);
    return true;
}

bool store_auto_backup_step(struct store *store)
{
    bool is_live = store_enter(store) && store_is_live(store);
    bool has_worked = is_live && back_up_if_due(store, &store->folder, &store->live);
    if (is_live && store->live.fault == FAULT_DAMAGE)
        has_worked = store_recover(store) && store_is_live(store);
    store_leave(store);
    return has_worked;
}
