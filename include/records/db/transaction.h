/* Runs one transaction on a store, and runs it again after a repair or after freeing some space:
 *
 *     struct transaction transaction = {store, ACCESS_WRITE, message};
 *     while (transaction_next(&transaction))
 *         transaction.is_good = work(transaction.db, message);
 *     return transaction.is_good;
 *
 * Work that returns false fills in the message. A fault in the database overrules its result. */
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
    int64_t counter; /* of the change, for a write */
    bool is_good;
};

bool transaction_next(struct transaction *transaction);

/* These functions refuse, with a message, if there is no such id. */
bool transaction_finds_class(const struct transaction *transaction, int64_t id);
bool transaction_finds_pupil(const struct transaction *transaction, int64_t id);
