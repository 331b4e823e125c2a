#include "records/work.h"

#include <inttypes.h>
#include <limits.h>

#include "records/db/transaction.h"
#include "records/rows.h"

static int draw_id(struct db *db, const struct task *task, int64_t pupil)
{
    char name[NAME_LIMIT + 1] = "";
    sqlite3_stmt *row =
        db_query(db, "SELECT name FROM classes WHERE id = (SELECT class FROM pupils WHERE id = ?)",
                 VALUES(INT(pupil)));
    if (db_next_row(db, row))
        row_text(row, 0, name, NAME_LIMIT);
    sqlite3_reset(row);
    /* One byte of the class's name tells a school's classes apart, and says nothing about it. */
    int64_t terms = db_number(db, "SELECT seal(?, seal(?) & 255)",
                              VALUES(TEXT(task_text(task).text), TEXT(class_key(name).text)));
    struct phrase field = phrase_of("task_count_%" PRIx64, terms);
    int64_t times = 1 + db_number(db, "SELECT value FROM fields WHERE pupil = 0 AND field = ?",
                                  VALUES(TEXT(field.text)));
    facts_put(db, TABLE_FIELDS, VALUES(INT(NOBODY), TEXT(field.text), INT(0), INT(times)));
    return 1 + (int)(db_number(db, "SELECT seal(?, ?)", VALUES(INT(terms), INT(times))) % INT_MAX);
}

bool work_set_task(struct store *store, struct task *task, const int64_t *pupils, int count,
                   struct message *message)
{
    struct transaction transaction = {store, ACCESS_WRITE, message};
    while (transaction_next(&transaction)) {
        task->id = 0;
        task->id = task->goal && count ? draw_id(transaction.db, task, pupils[0]) : 0;
        transaction.is_good = true;
        for (int i = 0; i < count && transaction.is_good; i++)
            transaction.is_good = transaction_finds_pupil(&transaction, pupils[i]) &&
                                  rows_write_task(transaction.db, pupils[i], task);
    }
    return transaction.is_good;
}

bool work_clear_turns(struct store *store, int64_t class_id, struct message *message)
{
    struct transaction transaction = {store, ACCESS_WRITE, message};
    while (transaction_next(&transaction))
        transaction.is_good = facts_put_query(
            transaction.db, TABLE_FIELDS,
            "SELECT id, 'had_turn', " NOW ", 0 FROM pupils WHERE ? IN (class, ?) AND"
            " (SELECT value FROM fields WHERE pupil = id AND field = 'had_turn')",
            VALUES(INT(class_id), INT(EVERY_CLASS)));
    return transaction.is_good;
}
