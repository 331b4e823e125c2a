/* Keeps each player's running totals, which follow from their hands, so that no screen has to count
 * hands. */
#pragma once

#include "game/outcome.h"
#include "records/db/db.h"

enum { RECENT_HANDS = 12, RECENT_MISS_BIT = 0x80 };

/* These are a player's latest hands, apart from those that were passed. */
struct recent {
    int count;
    unsigned char hands[RECENT_HANDS]; /* oldest first: the skills, and a bit for a miss */
};

struct recent recent_of_row(sqlite3_stmt *row, int column);

/* Counts the hand that the change under way has added. */
bool tallies_count_latest(struct db *db, int64_t pupil);
/* Counts every hand afresh. The best sprint is no tally, since hands do not show that one ended. */
bool tallies_rebuild(struct db *db);
