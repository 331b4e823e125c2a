#include "records/db/transaction.h"

#include "records/db/connection.h"
#include "records/rows.h"

enum { TRY_MAX = 2 + BACKUP_COUNT };

struct attempt attempt_begin(struct store *store, enum access access, struct message *message)
{
    return (struct attempt){.store = store, .access = access, .message = message};
}

static bool finds(const struct attempt *attempt, bool is_there, enum string otherwise)
{
    if (attempt->access != ACCESS_READ && store_has_stale_caller(attempt->store))
        return message_set(attempt->message, STRING_RECORDS_REPLACED, NULL, NULL);
    return is_there || message_set(attempt->message, otherwise, NULL, NULL);
}

bool attempt_finds_class(const struct attempt *attempt, int64_t id)
{
    return finds(attempt, rows_have_class(attempt->db, id), STRING_RECORDS_NO_CLASS);
}

bool attempt_finds_pupil(const struct attempt *attempt, int64_t id)
{
    return finds(attempt, rows_have_pupil(attempt->db, id), STRING_RECORDS_NO_PUPIL);
}

/* Always false, which ends the caller's loop. */
static bool finish(struct attempt *attempt, enum fault fault)
{
    struct store *store = attempt->store;
    if (attempt->access != ACCESS_READ && (fault || attempt->is_good))
        store->write_fault = fault;
    if (fault && attempt->access == ACCESS_READ)
        attempt->is_good = message_set(attempt->message, STRING_RECORDS_NOT_READ, NULL, NULL);
    else if (fault)
        attempt->is_good = store_message(fault, attempt->message);
    /* A new connection finds out afresh what can be done. */
    if (fault && fault != FAULT_FULL)
        store_disconnect(store);
    store_leave(store);
    return false;
}

static bool start(struct attempt *attempt, bool is_connected)
{
    struct store *store = attempt->store;
    bool writes = attempt->access != ACCESS_READ;
    if (!is_connected || (writes && store->db == &store->view))
        return finish(attempt, store->obstacle ? store->obstacle : FAULT_OTHER);
    attempt->tries++;
    attempt->db = store->db;
    attempt->db->fault = FAULT_NONE;
    db_script(attempt->db, writes ? "BEGIN IMMEDIATE" : "BEGIN");

    int64_t changes = db_number(attempt->db, "SELECT roll_changes FROM device", NULL);
    if (!attempt->db->fault) {
        store->generation += store->roster_changes >= 0 && changes != store->roster_changes;
        store->roster_changes = changes;
    }
    return true;
}

static bool commit(struct attempt *attempt)
{
    bool is_of_roster = attempt->access == ACCESS_ROSTER;
    if (attempt->is_good && attempt->access != ACCESS_READ)
        db_run(attempt->db,
               "UPDATE device SET changes = changes + 1, roll_changes = roll_changes + ?",
               VALUES(INT(is_of_roster)));
    if (!db_end(attempt->db, attempt->is_good))
        return false;
    if (is_of_roster && attempt->store->roster_changes < INT64_MAX)
        attempt->store->roster_changes++;
    return true;
}

bool attempt_next(struct attempt *attempt)
{
    struct store *store = attempt->store;
    if (attempt->tries == 0)
        return start(attempt, store_enter(store));

    attempt->is_good = commit(attempt);
    enum fault fault = attempt->db->fault;
    if (fault == FAULT_DAMAGE && attempt->db != &store->memory && attempt->tries < TRY_MAX)
        return start(attempt, store_recover(store));
    if (fault == FAULT_FULL && attempt->tries == 1) {
        tending_reset(&store->tending, &store->folder);
        store_empty_log(store);
        return start(attempt, true);
    }
    return finish(attempt, fault);
}
