/* Deletes classes and pupils. The leavers are removed from every other file before their deletion
 * from the records is committed, so no repair can bring them back after a power cut. */
#include "records/classes.h"
#include "records/db/redaction.h"
#include "records/db/repair.h"
#include "records/db/schema.h"
#include "records/db/transaction.h"
#include "records/rows.h"

#define LEAVERS "(SELECT id FROM pupils WHERE class = ?1 OR id = ?2)"

static bool delete_rows(struct db *db, const struct leavers *leavers)
{
    const struct value *ids = VALUES(INT(leavers->class_id), INT(leavers->pupil_id));
    db_run(db, "DELETE FROM hands WHERE pupil IN " LEAVERS, ids);
    db_run(db, "DELETE FROM tallies WHERE pupil IN " LEAVERS, ids);
    db_run(db, "DELETE FROM progress WHERE pupil IN " LEAVERS, ids);
    db_run(db, "DELETE FROM pupils WHERE id IN " LEAVERS, ids);
    db_run(db, "DELETE FROM classes WHERE id = ?", VALUES(INT(leavers->class_id)));
    /* secure_delete misses the stale copies that moved rows leave in a page's unused part. It does
     * wipe every page of a table that is emptied, so the tables of names are refilled. */
    return schema_refill(db, "pupils") && schema_refill(db, "classes");
}

/* The backup is a draft while it changes, and is dropped on failure. The other backup remains. */
static bool delete_from_backup(struct folder *folder, const char *name,
                               const struct leavers *leavers)
{
    if (folder_size_of(folder, name) == NO_FILE || !folder_rename(folder, name, RECORDS_DRAFT))
        return !folder->fault;
    struct db draft;
    if (folder_open_db(folder, RECORDS_DRAFT, DB_DRAFT, &draft) &&
        schema_recognise(&draft, &records_schema) && schema_migrate(&draft, &records_schema)) {
        db_script(&draft, "BEGIN; UPDATE device SET roll_changes = -1"); /* makes a backup due */
        db_end(&draft, delete_rows(&draft, leavers));
    }
    if (db_close(&draft))
        return folder_remove(folder, RECORDS_DRAFT);
    folder_seal_draft(folder, false);
    return folder_rename(folder, RECORDS_DRAFT, name);
}

static void read_names(struct db *db, struct leavers *leavers)
{
    sqlite3_stmt *row = db_query(db,
                                 "SELECT name FROM classes WHERE id = ?1 UNION ALL"
                                 " SELECT name FROM pupils WHERE id IN " LEAVERS,
                                 VALUES(INT(leavers->class_id), INT(leavers->pupil_id)));
    leavers->name_count = 0;
    while (leavers->name_count < LENGTH(leavers->names) && db_next_row(db, row))
        row_text(row, 0, leavers->names[leavers->name_count++], NAME_LIMIT);
    sqlite3_reset(row);
}

static bool delete_everywhere(struct store *store, struct leavers *leavers)
{
    struct folder *folder = &store->folder;
    auto_backup_reset(&store->auto_backup, folder);
    read_names(store->db, leavers);
    if (!delete_rows(store->db, leavers) || !store_is_live(store))
        return !store->db->fault;
    folder->fault = FAULT_NONE;
    repair_remove_drafts(folder);
    for (int i = BACKUP_COUNT - 1; i >= 0; i--)
        delete_from_backup(folder, backup_files[i], leavers);
    return redact_damaged_files(folder, leavers) || db_fail(store->db, folder->fault);
}

static bool finds(const struct transaction *transaction, const struct leavers *leavers)
{
    /* A repair since the first try may have lost the leavers, who are still in the damaged file. */
    if (transaction->tries > 1 && !store_has_stale_caller(transaction->store))
        return true;
    return leavers->pupil_id ? transaction_finds_pupil(transaction, leavers->pupil_id)
                             : transaction_finds_class(transaction, leavers->class_id);
}

static bool delete_leavers(struct store *store, struct leavers *leavers, struct message *message)
{
    struct transaction transaction = {store, ACCESS_ROSTER, message};
    while (transaction_next(&transaction))
        transaction.is_good = finds(&transaction, leavers) && delete_everywhere(store, leavers);
    if (!transaction.is_good)
        return false;
    /* If a reader is in the way, or the power goes, the automatic backup empties the log later. */
    if (store_enter(store) && store_is_live(store))
        folder_empty_log(&store->folder, &store->live);
    store_leave(store);
    return true;
}

bool classes_delete(struct store *store, int64_t id, struct message *message)
{
    if (id == NOBODY)
        return message_set(message, STRING_RECORDS_NO_CLASS, NULL, NULL);
    return delete_leavers(store, &(struct leavers){.class_id = id}, message);
}

bool classes_delete_pupil(struct store *store, int64_t id, struct message *message)
{
    if (id == NOBODY)
        return message_set(message, STRING_RECORDS_NO_PUPIL, NULL, NULL);
    return delete_leavers(store, &(struct leavers){.pupil_id = id}, message);
}
