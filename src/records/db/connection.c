#include "records/db/connection.h"

#include <fcntl.h>
#include <unistd.h>

#include "base/state_folder.h"
#include "records/db/repair.h"
#include "records/db/schema.h"

bool store_is_live(const struct store *store)
{
    return store->db == &store->live;
}

bool store_has_stale_caller(const struct store *store)
{
    return store->callers_edition != store->edition;
}

void store_disconnect(struct store *store)
{
    auto_backup_reset(&store->auto_backup, &store->folder);
    db_close(&store->live);
    db_close(&store->read_only);
    store->db = NULL;
}

/* Opens the records read-only, so that a newer version's files stay as they are. */
static enum fault examine(struct folder *folder)
{
    if (folder_size_of(folder, RECORDS_FILE) <= 0)
        return folder->fault ? folder->fault : FAULT_DAMAGE;
    struct db db;
    if (folder_open_db(folder, RECORDS_FILE, DB_FILE, &db))
        schema_recognise(&db, &records_schema);
    return db_close(&db);
}

static void adopt_records(struct store *store)
{
    store->inode = folder_inode_of(&store->folder, RECORDS_FILE);
    store->is_damaged = false;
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

/* Makes sure that RECORDS_FILE is a database of ours, or else notes a fault in the folder. */
static bool prepare_records(struct store *store)
{
    struct folder *folder = &store->folder;
    folder_note(folder, faccessat(folder->fd, ".", W_OK, 0) == 0);
    if (folder_inode_of(folder, RESTORED_FILE))
        repair_finish_restore(folder);
    notice_replacement(store);

    if (!store->inode && repair_is_first_use(folder)) {
        if (!repair_create(folder, &store->memory))
            return false;
        adopt_records(store);
        db_close(&store->memory);
        return true;
    }
    enum fault found = store->is_damaged ? FAULT_DAMAGE : examine(folder);
    if (found == FAULT_NEWER) {
        folder->fault = FAULT_NEWER;
    } else if (found != FAULT_DAMAGE) {
        folder_note_fault(folder, found);
    } else if (!folder->fault && repair_records(folder)) {
        adopt_records(store);
        store->generation++;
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
    if (folder_open_db(&store->folder, RECORDS_FILE, DB_LIVE, &store->live) &&
        schema_migrate(&store->live, &records_schema))
        return FAULT_NONE;
    return db_close(&store->live);
}

/* A file of an older version is migrated in memory, since it cannot be written. */
static bool open_read_only(struct store *store, const char *name)
{
    struct db *read_only = &store->read_only;
    if (folder_open_db(&store->folder, name, DB_FILE, read_only) &&
        schema_recognise(read_only, &records_schema) &&
        db_number(read_only, "PRAGMA user_version", NULL) < records_schema.version) {
        struct db copy;
        db_open(&copy, "", DB_MEMORY);
        db_copy(&copy, read_only);
        schema_migrate(&copy, &records_schema);
        db_close(read_only);
        *read_only = copy;
    }
    return !read_only->fault || db_close(read_only) == FAULT_NONE;
}

static bool open_best_read_only(struct store *store)
{
    if (open_read_only(store, RESTORED_FILE))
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
            schema_migrate(&store->memory, &records_schema)) ||
           db_close(&store->memory) == FAULT_NONE;
}

bool store_connect(struct store *store)
{
    store_disconnect(store);
    store->folder.fault = FAULT_NONE;
    store->is_volatile = state_folder_is_fleeting(store->path);
    store->open_fault = open_live(store);
    if (store->open_fault == FAULT_DAMAGE && !store->is_damaged) {
        store->is_damaged = true;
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
    store->is_damaged = true;
    store->damaged_count++;
    store->generation++;
    return store_connect(store);
}

static bool is_connection_good(struct store *store)
{
    struct folder *folder = &store->folder;
    return store->live.handle && folder_inode_of(folder, RECORDS_FILE) == store->inode &&
           folder_size_of(folder, RECORDS_FILE) > 0 && !folder_inode_of(folder, RESTORED_FILE);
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
    db_close(&store->read_only);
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
