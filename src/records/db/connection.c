#include "records/db/connection.h"

#include <fcntl.h>
#include <unistd.h>

#include "base/state_folder.h"
#include "records/db/repair.h"

bool store_is_live(const struct store *store)
{
    return store->db == &store->live;
}

void store_disconnect(struct store *store)
{
    db_close(&store->live);
    store->db = NULL;
    store->is_just_opened = true;
}

static void adopt_records(struct store *store)
{
    store->inode = folder_inode_of(&store->folder, RECORDS_FILE);
    store->has_been_live = false;
    store->is_damaged = false;
    store->is_repair_seen = false;
}

/* DB_FILE leaves a newer version's files as they are. But closing it drops this process's locks on
 * the file, which a backup may still be reading once the records have been live. */
static struct diagnosis examine(struct store *store)
{
    if (store->is_damaged)
        return (struct diagnosis){FAULT_DAMAGE};
    return repair_examine(&store->folder, store->has_been_live ? DB_READER : DB_FILE,
                          CHECK_ALL_BUT_HANDS);
}

/* Makes sure that the records are sound and of today's format, or notes a fault in the folder. */
static bool prepare_records(struct store *store)
{
    struct folder *folder = &store->folder;
    folder_note(folder, faccessat(folder->fd, ".", W_OK, 0) == 0);
    repair_finish(folder);
    ino_t inode = folder_inode_of(folder, RECORDS_FILE);
    if (inode && inode != store->inode) {
        store->generation += store->has_been_read;
        store->edition += store->has_been_read;
        adopt_records(store);
    }

    if (!store->inode && repair_is_first_use(folder)) {
        if (!repair_replace(folder, &store->memory, store->first_id))
            return false;
        adopt_records(store);
        db_close(&store->memory);
        return true;
    }
    struct diagnosis diagnosis = examine(store);
    if (diagnosis.fault == FAULT_NEWER) {
        folder->fault = FAULT_NEWER;
    } else if (diagnosis.fault == FAULT_DAMAGE || diagnosis.is_behind) {
        store->is_damaged = true;
        if (!folder->fault && repair_records(folder, store->first_id)) {
            adopt_records(store);
            store->generation++;
        }
    } else if (folder_note_fault(folder, diagnosis.fault) && diagnosis.format < FORMAT) {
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
    return FAULT_NONE;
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

static void drop_memory(struct store *store)
{
    store->generation += store->memory.handle != NULL;
    store->edition += store->memory.handle && !store->is_salvage;
    db_close(&store->memory);
    store->is_salvage = false;
}

/* Records that cannot be written are read into memory, in the same way as they are repaired. */
static bool salvage(struct store *store)
{
    int64_t counter = repair_peek(&store->folder, RECORDS_FILE).all;
    if (store->is_salvage && counter == store->salvaged_counter)
        return true;
    struct db copy;
    db_open(&copy, "", DB_MEMORY);
    if (!repair_gather(&copy, &store->folder, store->first_id).has_facts || copy.fault) {
        db_close(&copy);
        return store->is_salvage;
    }
    drop_memory(store);
    store->memory = copy;
    store->salvaged_counter = counter;
    return store->is_salvage = true;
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
    if (store->open_fault && !salvage(store))
        return !store->has_been_read && use_memory(store);
    if (!store->open_fault)
        drop_memory(store);
    store->db = store->open_fault ? &store->memory : &store->live;
    return store->has_been_read = true;
}

bool store_recover(struct store *store)
{
    store->is_damaged = true;
    store->generation++;
    return store_connect(store);
}

bool store_enter(struct store *store)
{
    struct folder *folder = &store->folder;
    if (!store->path)
        return use_memory(store);
    if (!folder_open(folder, store->path)) {
        store->open_fault = folder->fault;
        store_disconnect(store);
        return !store->has_been_read && use_memory(store);
    }
    store->live.fault = FAULT_NONE;
    bool is_connected = store->live.handle &&
                        folder_inode_of(folder, RECORDS_FILE) == store->inode &&
                        folder_size_of(folder, RECORDS_FILE) > 0 && !repair_pending(folder);
    return is_connected || store_connect(store);
}

void store_leave(struct store *store)
{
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
