#include "records/db/transaction.h"

enum { TRY_MAX = 3 };

bool transaction_finds_class(const struct transaction *transaction, int64_t id)
{
    return db_number(transaction->db,
                     "SELECT 1 FROM classes WHERE id = ? AND " SOUND(CLASS_COLUMNS),
                     VALUES(INT(id))) ||
           message_set(transaction->message, STRING_RECORDS_GONE, NULL, NULL);
}

bool transaction_finds_pupil(const struct transaction *transaction, int64_t id)
{
    return db_number(transaction->db,
                     "SELECT 1 FROM pupils WHERE id = ? AND id AND " SOUND(PUPIL_COLUMNS),
                     VALUES(INT(id))) ||
           message_set(transaction->message, STRING_RECORDS_GONE, NULL, NULL);
}

/* Returns false, which ends the caller's loop. */
static bool finish(struct transaction *transaction, enum fault fault)
{
    struct store *store = transaction->store;
    if (transaction->access != ACCESS_READ && (fault || transaction->is_good))
        store->write_fault = fault;
    if (fault && transaction->access == ACCESS_READ)
        transaction->is_good =
            message_set(transaction->message, STRING_RECORDS_NOT_READ, NULL, NULL);
    else if (fault)
        transaction->is_good = store_fail(fault, transaction->message);
    /* After a fault, the next call connects again and finds out afresh what can be done. */
    if (fault && fault != FAULT_FULL)
        store_disconnect(store);
    store_leave(store);
    return false;
}

static bool start(struct transaction *transaction, bool is_connected)
{
    struct store *store = transaction->store;
    bool writes = transaction->access != ACCESS_READ;
    if (!is_connected || (writes && store->is_salvage))
        return finish(transaction, store->open_fault ? store->open_fault : FAULT_OTHER);
    transaction->tries++;
    transaction->db = store->db;
    transaction->db->fault = FAULT_NONE;
    db_script(transaction->db, writes ? "BEGIN IMMEDIATE" : "BEGIN");

    int64_t changes = facts_counters(transaction->db).of_roster;
    if (!transaction->db->fault) {
        store->generation += store->roster_changes >= 0 && changes != store->roster_changes;
        store->roster_changes = changes;
    }
    if (writes)
        transaction->counter = facts_tick(transaction->db, 0, transaction->access == ACCESS_ROSTER);
    return true;
}

bool transaction_next(struct transaction *transaction)
{
    struct store *store = transaction->store;
    if (transaction->tries == 0)
        return start(transaction, store_enter(store));

    transaction->is_good = db_end(transaction->db, transaction->is_good);
    if (transaction->is_good && transaction->access == ACCESS_ROSTER)
        store->roster_changes = transaction->counter;
    enum fault fault = transaction->db->fault;
    if (fault == FAULT_DAMAGE && store_is_live(store) && transaction->tries < TRY_MAX)
        return start(transaction, store_recover(store));
    if (fault == FAULT_FULL && transaction->tries == 1) {
        if (store_is_live(store))
            db_empty_log(&store->live);
        return start(transaction, true);
    }
    return finish(transaction, fault);
}
