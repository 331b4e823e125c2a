#include "records/db/connection.h"

#include <fcntl.h>
#include <unistd.h>

#include "base/state_folder.h"
#include "records/db/repair.h"

bool store_is_live(const struct store *store)
{
    return store->db == &store->live;
}

bool store_has_stale_caller(const struct store *store)
{
    return store->callers_edition != store->edition;
}

/* A copy that was migrated in memory is kept from one call to the next. */
static void close_read_only_file(struct store *store)
{
    const char *path =
        store->read_only.handle ? sqlite3_db_filename(store->read_only.handle, "main") : NULL;
    if (path && path[0])
        db_close(&store->read_only);
}

void store_disconnect(struct store *store)
{
    auto_backup_reset(&store->auto_backup, &store->folder);
    db_close(&store->live);
    close_read_only_file(store);
    store->db = NULL;
}

static void adopt_records(struct store *store)
{
    store->inode = folder_inode_of(&store->folder, RECORDS_FILE);
    store->has_been_live = false;
    store->damaged_count = 0;
    store->is_repair_seen = false;
}

static void notice_replacement(struct store *store)
{
    ino_t inode = folder_inode_of(&store->folder, RECORDS_FILE);
    if (!inode || inode == store->inode)
        return;
    if (store->has_been_read) {
        store->generation++;
        store->edition++;
    }
    adopt_records(store);
}

/* DB_FILE leaves a newer version's files as they are. But closing it drops this process's locks on
 * the file, which a backup may still be reading once the records have been live. */
static struct verdict examine(struct store *store)
{
    if (store->damaged_count > 0)
        return (struct verdict){FAULT_DAMAGE};
    return repair_examine(&store->folder, store->has_been_live ? DB_READER : DB_FILE,
                          CHECK_ALL_BUT_HANDS);
}

/* Makes sure that RECORDS_FILE is sound and of today's format, or else notes a fault in the folder.
 */
static bool prepare_records(struct store *store)
{
    struct folder *folder = &store->folder;
    folder_note(folder, faccessat(folder->fd, ".", W_OK, 0) == 0);
    repair_finish(folder);
    notice_replacement(store);

    if (!store->inode && repair_is_first_use(folder)) {
        if (!repair_replace(folder, &store->memory, store->first_id))
            return false;
        adopt_records(store);
        db_close(&store->memory);
        return true;
    }
    struct verdict verdict = examine(store);
    if (verdict.fault == FAULT_NEWER) {
        folder->fault = FAULT_NEWER;
    } else if (verdict.fault == FAULT_DAMAGE || verdict.is_behind) {
        store->damaged_count = max_int(store->damaged_count, 1);
        if (!folder->fault && repair_records(folder, store->first_id)) {
            adopt_records(store);
            store->generation++;
        }
    } else if (folder_note_fault(folder, verdict.fault) && verdict.format < FORMAT) {
        struct db old;
        folder_open_db(folder, RECORDS_FILE, DB_FILE, &old);
        if (repair_replace(folder, &old, store->first_id))
            adopt_records(store);
        db_close(&old);
    }
    return !folder->fault;
}

static enum fault open_live(struct store *store)
{
    if (!prepare_records(store)) {
        if (store->folder.fault != FAULT_NEWER)
            unlinkat(store->folder.fd, RECORDS_DRAFT, 0);
        return store->folder.fault;
    }
    if (!folder_open_db(&store->folder, RECORDS_FILE, DB_LIVE, &store->live))
        return db_close(&store->live);
    store->has_been_live = true;
    db_close(&store->read_only);
    return FAULT_NONE;
}

/* A file of an older format is migrated in memory, since it cannot be written. */
static bool open_read_only(struct store *store, const char *name)
{
    struct db file;
    struct db *read_only = &store->read_only;
    folder_open_db(&store->folder, name, DB_FILE, &file);
    bool is_old = schema_recognise(&file) == 1;
    int64_t counter = facts_counters(&file).all;
    if (is_old && read_only->handle && counter == store->migrated_counter)
        return db_close(&file) == FAULT_NONE;
    db_close(read_only);
    if (schema_check(&file, CHECK_ALL_BUT_HANDS) && is_old) {
        db_open(read_only, "", DB_MEMORY);
        repair_convert(read_only, &file, store->first_id);
        store->migrated_counter = counter;
        db_close(&file);
    } else {
        *read_only = file;
    }
    return !read_only->fault || db_close(read_only) == FAULT_NONE;
}

static bool open_best_read_only(struct store *store)
{
    const char *pending = repair_pending(&store->folder);
    if (pending && open_read_only(store, pending))
        return true;
    for (int i = store->damaged_count; i <= BACKUP_COUNT; i++) {
        if (open_read_only(store, i == 0 ? RECORDS_FILE : backup_files[i - 1]))
            return true;
    }
    return false;
}

static bool use_memory(struct store *store)
{
    store->db = &store->memory;
    store->memory.fault = FAULT_NONE;
    if (store->memory.handle)
        return true;
    return (db_open(&store->memory, "", DB_MEMORY) &&
            schema_create(&store->memory, store->first_id)) ||
           db_close(&store->memory) == FAULT_NONE;
}

bool store_connect(struct store *store)
{
    store_disconnect(store);
    store->folder.fault = FAULT_NONE;
    store->is_volatile = state_folder_is_fleeting(store->path);
    store->open_fault = open_live(store);
    if (store->open_fault == FAULT_DAMAGE && store->damaged_count == 0) {
        store->damaged_count = 1;
        store->open_fault = open_live(store);
    }
    store->folder.fault = FAULT_NONE;
    store->repair = store->is_repair_seen ? REPAIR_NONE : repair_notice(&store->folder);
    if (store->open_fault == FAULT_NEWER)
        return use_memory(store);
    if (store->open_fault && !open_best_read_only(store))
        return !store->has_been_read && use_memory(store);

    store->db = store->open_fault ? &store->read_only : &store->live;
    store->has_been_read = true;
    if (store->memory.handle) {
        db_close(&store->memory);
        store->generation++;
        store->edition++;
    }
    return true;
}

bool store_recover(struct store *store)
{
    store->damaged_count++;
    store->generation++;
    return store_connect(store);
}

static bool is_connection_good(struct store *store)
{
    struct folder *folder = &store->folder;
    return store->live.handle && folder_inode_of(folder, RECORDS_FILE) == store->inode &&
           folder_size_of(folder, RECORDS_FILE) > 0 && !repair_pending(folder);
}

bool store_enter(struct store *store)
{
    if (!store->path)
        return use_memory(store);
    if (!folder_open(&store->folder, store->path)) {
        store->open_fault = store->folder.fault;
        store_disconnect(store);
        return !store->has_been_read && use_memory(store);
    }
    store->live.fault = FAULT_NONE;
    return is_connection_good(store) || store_connect(store);
}

void store_leave(struct store *store)
{
    close_read_only_file(store);
    folder_close(&store->folder);
}

enum saving saving_of_fault(enum fault fault)
{
    static const enum saving savings[] = {
        [FAULT_NONE] = SAVING,         [FAULT_FULL] = SAVING_FULL,
        [FAULT_OTHER] = SAVING_FAILS,  [FAULT_READ_ONLY] = SAVING_READ_ONLY,
        [FAULT_DAMAGE] = SAVING_FAILS, [FAULT_NEWER] = SAVING_REFUSED,
    };
    return savings[fault];
}

bool store_fail(enum fault fault, struct message *message)
{
    saving_message(fault ? saving_of_fault(fault) : SAVING_FAILS, message);
    return false;
}
