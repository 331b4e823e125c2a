#include "jobs/prepared.h"

#include "records/db/transaction.h"
#include "records/rows.h"

static const char field[] = "lesson";

static bool read_list(void *self, struct store *store, struct message *message)
{
    struct prepared_job *reading = self;
    struct transaction transaction = {store, ACCESS_READ, message};
    while (transaction_next(&transaction)) {
        reading->list.count = 0;
        sqlite3_stmt *row = db_query(
            transaction.db,
            "SELECT value FROM fields WHERE pupil = ? AND field = ? AND " SOUND(FIELD_COLUMNS),
            VALUES(INT(NOBODY), TEXT(field)));
        while (db_next_row(transaction.db, row))
            hand_list_parse((const char *)sqlite3_column_text(row, 0), &reading->list);
        transaction.is_good = true;
    }
    reading->is_done = transaction.is_good;
    return true;
}

static void take_list(const void *self, struct school *school)
{
    (void)school;
    const struct prepared_job *reading = self;
    struct prepared *copy = reading->copy;
    if (reading->is_done && reading->changes == copy->changes && !copy->is_unsaved)
        copy->list = reading->list;
    copy->is_known = true;
}

struct prepared_job job_read_prepared(struct prepared *copy)
{
    return (struct prepared_job){{read_list, take_list}, copy, copy->changes};
}

static bool save_list(void *self, struct store *store, struct message *message)
{
    struct prepared_job *saving = self;
    struct hand_list_text value = hand_list_text(&saving->list);
    struct transaction transaction = {store, ACCESS_WRITE, message};
    while (transaction_next(&transaction))
        transaction.is_good = rows_write_field(transaction.db, NOBODY, field, TEXT(value.text));
    /* Records that cannot be opened take the write in memory, and only their health tells. */
    saving->is_done = transaction.is_good && store_health(store).saving <= SAVING_IN_VAIN;
    return true;
}

static void note_saving(const void *self, struct school *school)
{
    (void)school;
    const struct prepared_job *saving = self;
    saving->copy->is_unsaved = !saving->is_done;
}

struct prepared_job job_save_prepared(struct prepared *copy)
{
    return (struct prepared_job){{save_list, note_saving}, copy, ++copy->changes, copy->list};
}
