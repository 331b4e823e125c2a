#include "records/contests.h"

void contests_fill_roster(struct db *db, struct roster *roster)
{
    (void)db;
    roster->contest = (struct contest){0};
}

struct standings *contests_read_standings(struct store *store, struct message *message)
{
    (void)store;
    message_init(message, STRING_RECORDS_NOT_READ, NULL, NULL);
    return NULL;
}
