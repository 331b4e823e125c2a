/* One transaction on a store, made again if a repair or some room gives it a second chance:
 *
 *     struct attempt attempt = attempt_begin(store, ACCESS_WRITE, trouble);
 *     while (attempt_next(&attempt))
 *         attempt.is_good = work(attempt.db, trouble);
 *     return attempt.is_good;
 *
 * Work that refuses fills the trouble. A fault in the database overrules whatever it returns. */
#pragma once

#include "records/db/connection.h"

enum access {
    ACCESS_READ,
    ACCESS_WRITE,
    ACCESS_ROSTER, /* a write that changes who is on the device */
};

struct transaction {
    struct store *store;
    enum access access;
    struct message *message;
    int tries;
    struct db *db;
    bool is_good;
};

bool transaction_next(struct transaction *transaction);

bool transaction_has_pupil(const struct transaction *transaction, int64_t id);
/* Each refuses if there is none, and refuses a write if another process has replaced the records
 * since the caller read the roll. */
bool transaction_finds_class(const struct transaction *transaction, int64_t id);
bool transaction_finds_pupil(const struct transaction *transaction, int64_t id);
