#include "records/records.h"

#include "records/db/connection.h"
#include "records/db/transaction.h"
#include "records/rows.h"

static bool add_hand(const struct attempt *attempt, struct played played, unsigned skills,
                     const struct progress *progress)
{
    struct db *db = attempt->db;
    if (store_has_stale_caller(attempt->store) || !rows_have_pupil(db, played.pupil)) {
        played.pupil = NOBODY;
        progress = NULL;
    }
    if (progress)
        rows_write_progress(db, played.pupil, progress);
    return rows_write_hand(db, &played, skills, progress);
}

bool records_add_hand(struct store *store, const struct played *played,
                      const struct progress *progress, struct message *message)
{
    unsigned skills = skills_of_hand(&played->hand, &played->rules);
    struct attempt attempt = attempt_begin(store, ACCESS_WRITE, message);
    while (attempt_next(&attempt))
        attempt.is_good = add_hand(&attempt, *played, skills, progress);
    return attempt.is_good;
}

bool records_set_progress(struct store *store, int64_t pupil, const struct progress *progress,
                          struct message *message)
{
    struct attempt attempt = attempt_begin(store, ACCESS_WRITE, message);
    while (attempt_next(&attempt))
        attempt.is_good = attempt_finds_pupil(&attempt, pupil) &&
                          rows_write_progress(attempt.db, pupil, progress);
    return attempt.is_good;
}
