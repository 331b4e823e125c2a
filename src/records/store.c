#include "records/store.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "records/db/connection.h"
#include "records/db/repair.h"

struct store *store_open(const char *folder)
{
    struct store *store = calloc(1, sizeof *store);
    if (!store)
        return NULL;
    store->folder.fd = -1;
    store->roster_changes = -1;
    store->device = facts_random_id();
    store->next_id = facts_random_id();
    store->first_id = facts_random_id();
    store->path = folder ? strdup(folder) : NULL;
    bool is_open = (store->path || !folder) && store_enter(store);
    store_leave(store);
    if (is_open)
        return store;
    store_close(store);
    return NULL;
}

void store_close(struct store *store)
{
    if (!store)
        return;
    /* The last process to close moves the log into the database, unless the file was replaced. */
    if (store->live.handle && folder_open(&store->folder, store->path) &&
        folder_inode_of(&store->folder, RECORDS_FILE) == store->inode)
        sqlite3_db_config(store->live.handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    store_disconnect(store);
    store_leave(store);
    db_close(&store->memory);
    free(store->path);
    free(store);
}

struct health store_health(const struct store *store)
{
    enum saving saving =
        saving_of_fault(store->open_fault ? store->open_fault : store->write_fault);
    if (!store->path)
        saving = SAVING_NOWHERE;
    else if (saving == SAVING && store->is_volatile)
        saving = SAVING_IN_VAIN;
    return (struct health){saving, store->repair, store->generation, store->edition};
}

void store_acknowledge_repair(struct store *store)
{
    if (store->repair == REPAIR_NONE)
        return;
    store->repair = REPAIR_NONE;
    store->is_repair_seen = true;
    if (folder_open(&store->folder, store->path))
        folder_remove_all(&store->folder, NOTICE_PREFIX);
    folder_close(&store->folder);
}

enum condition store_examine(const char *path, enum repair *repair)
{
    struct folder folder;
    enum condition condition = RECORDS_UNREADABLE;
    *repair = REPAIR_NONE;
    if (access(path, F_OK) < 0)
        return RECORDS_ABSENT;
    if (folder_open(&folder, path)) {
        *repair = repair_notice(&folder);
        struct diagnosis diagnosis = repair_examine(&folder, DB_FILE, CHECK_WHOLE);
        if (repair_is_first_use(&folder))
            condition = RECORDS_ABSENT;
        else if (!diagnosis.fault)
            condition = diagnosis.is_behind ? RECORDS_BEHIND : RECORDS_WHOLE;
        else if (diagnosis.fault == FAULT_DAMAGE || diagnosis.fault == FAULT_NEWER)
            condition = diagnosis.fault == FAULT_DAMAGE ? RECORDS_DAMAGED : RECORDS_NEWER;
    }
    folder_close(&folder);
    return condition;
}
