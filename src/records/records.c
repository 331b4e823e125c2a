#include "records/records.h"

#include "game/skills.h"
#include "records/db/transaction.h"
#include "records/rows.h"

bool records_add_hand(struct store *store, const struct played *played,
                      const struct progress *progress, struct message *message)
{
    unsigned skills = skills_of_hand(&played->hand, &played->rules);
    struct transaction transaction = {store, ACCESS_WRITE, message};
    while (transaction_next(&transaction)) {
        struct played own = *played;
        own.pupil = transaction_finds_pupil(&transaction, played->pupil) ? played->pupil : NOBODY;
        transaction.is_good = rows_write_hand(transaction.db, store->device, &own, skills,
                                              own.pupil == NOBODY ? NULL : progress);
    }
    return transaction.is_good;
}

bool records_set_progress(struct store *store, int64_t pupil, const struct progress *progress,
                          struct message *message)
{
    struct transaction transaction = {store, ACCESS_WRITE, message};
    while (transaction_next(&transaction))
        transaction.is_good = transaction_finds_pupil(&transaction, pupil) &&
                              rows_write_progress(transaction.db, pupil, progress);
    return transaction.is_good;
}
