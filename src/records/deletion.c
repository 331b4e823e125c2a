/* Deletes classes and pupils. The leavers are removed from every other file before their deletion
 * from the records is committed, so no repair can bring them back after a power cut. */
#include "records/classes.h"
#include "records/db/repair.h"
#include "records/db/transaction.h"
#include "records/merge/leavers.h"

#define REFILL(table)                                                                              \
    "CREATE TEMP TABLE kept AS SELECT * FROM " table "; DELETE FROM " table "; INSERT INTO " table \
    " SELECT * FROM kept; DROP TABLE kept;"

static bool delete_rows(struct db *db, int64_t id)
{
    facts_put_query(db, TABLE_GONE, "SELECT ?, " NOW, VALUES(INT(id)));
    facts_remove_gone(db);
    /* secure_delete misses the stale copies that moved rows leave in a page's unused part. It does
     * wipe every page of a table that is emptied, so the tables of names are refilled. */
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_ENABLE_FKEY, 0, NULL);
    db_script(db, REFILL("pupils") REFILL("classes"));
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_ENABLE_FKEY, 1, NULL);
    return !db->fault;
}

/* The backup is a draft while it changes. It is dropped on failure, or if its format is older. */
static bool delete_from_backup(struct folder *folder, const char *name, int64_t id)
{
    if (folder_size_of(folder, name) == NO_FILE || !folder_rename(folder, name, RECORDS_DRAFT))
        return !folder->fault;
    struct db draft;
    folder_open_db(folder, RECORDS_DRAFT, DB_DRAFT, &draft);
    bool is_done =
        schema_recognise(&draft) == FORMAT && db_script(&draft, "BEGIN") && delete_rows(&draft, id);
    /* The deletion may yet be cut short, so the backup keeps no tombstone. Another is due. */
    db_run(&draft, "DELETE FROM gone WHERE id = ?", VALUES(INT(id)));
    db_run(&draft, "UPDATE device SET roster_counter = -1, seal = seal(id, counter, -1, first_id)",
           NULL);
    is_done = db_end(&draft, is_done) && db_sync_draft(&draft, false);
    db_close(&draft);
    return is_done ? folder_rename(folder, RECORDS_DRAFT, name)
                   : folder_remove(folder, RECORDS_DRAFT);
}

static bool delete_everywhere(struct store *store, int64_t id)
{
    struct folder *folder = &store->folder;
    if (!leavers_note(store->db, id) || !delete_rows(store->db, id) || !store_is_live(store))
        return !store->db->fault;
    folder->fault = FAULT_NONE;
    repair_remove_drafts(folder);
    for (int i = BACKUP_COUNT - 1; i >= 0; i--)
        delete_from_backup(folder, backup_files[i], id);
    /* The repair that set these files aside took all that could be read from them. */
    return folder_remove_all(folder, DAMAGED_PREFIX) || db_fail(store->db, folder->fault);
}

bool classes_delete(struct store *store, int64_t id, struct message *message)
{
    struct transaction transaction = {store, ACCESS_ROSTER, message};
    while (transaction_next(&transaction)) {
        /* A repair since the first try may have lost the leavers, who are in the damaged file. */
        bool was_found = id != NOBODY && transaction.tries > 1;
        bool is_found = was_found || transaction_finds_class(&transaction, id) ||
                        transaction_finds_pupil(&transaction, id);
        transaction.is_good = is_found && delete_everywhere(store, id);
    }
    if (!transaction.is_good)
        return false;
    /* If a reader is in the way, or the power goes, the automatic backup empties the log later. */
    store->is_just_opened = true;
    if (store_enter(store) && store_is_live(store))
        db_empty_log(&store->live);
    store_leave(store);
    return true;
}
