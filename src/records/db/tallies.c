#include "records/db/tallies.h"

#include <string.h>

#include "base/util.h"
#include "records/db/facts.h"

#define HANDS_OF_PUPIL \
    "SELECT counter, mode, outcome, skills, points, date FROM hands WHERE pupil = ?"

/* The sums are unsigned, so that no stored value can make them overflow. */
struct totals {
    int64_t counter;
    uint64_t hands, of_outcome[OUTCOME_PASSED], points;
    struct recent recent;
    int64_t last_date;
};

struct recent recent_of_row(sqlite3_stmt *row, int column)
{
    struct recent recent = {0};
    const void *bytes = sqlite3_column_blob(row, column);
    if (bytes) {
        recent.count = min_int(sqlite3_column_bytes(row, column), RECENT_HANDS);
        memcpy(recent.hands, bytes, (size_t)recent.count);
    }
    return recent;
}

static void count_hand(struct totals *totals, sqlite3_stmt *hand)
{
    int outcome = sqlite3_column_int(hand, 2);
    totals->counter = sqlite3_column_int64(hand, 0);
    totals->hands++;
    if (sqlite3_column_int(hand, 1) == MODE_PRACTICE)
        totals->points += (uint64_t)sqlite3_column_int64(hand, 4);
    totals->last_date = sqlite3_column_int64(hand, 5);
    if (outcome < OUTCOME_ALONE || outcome >= OUTCOME_PASSED)
        return;
    totals->of_outcome[outcome]++;
    struct recent *recent = &totals->recent;
    if (recent->count == RECENT_HANDS)
        memmove(recent->hands, recent->hands + 1, (size_t)--recent->count);
    recent->hands[recent->count++] =
        (unsigned char)(sqlite3_column_int(hand, 3) |
                        (outcome == OUTCOME_ALONE ? 0 : RECENT_MISS_BIT));
}

static bool count_hands(struct db *db, int64_t pupil, struct totals totals, const char *sql)
{
    for (sqlite3_stmt *hand = db_query(db, sql, VALUES(INT(pupil))); db_next_row(db, hand);)
        count_hand(&totals, hand);
    return totals.hands == 0 ||
           facts_put(db, TABLE_TALLIES,
                     VALUES(INT(pupil), INT(totals.counter), INT(totals.hands),
                            INT(totals.of_outcome[OUTCOME_ALONE]),
                            INT(totals.of_outcome[OUTCOME_HELPED]),
                            INT(totals.of_outcome[OUTCOME_MISSED]), INT(totals.points),
                            BLOB(totals.recent.hands, totals.recent.count), INT(totals.last_date)));
}

bool tallies_count_latest(struct db *db, int64_t pupil)
{
    struct totals totals = {0};
    sqlite3_stmt *row = db_query(db,
                                 "SELECT alone, helped, missed, hands, points, latest FROM tallies"
                                 " WHERE pupil = ? AND " SOUND(TALLY_COLUMNS),
                                 VALUES(INT(pupil)));
    if (db_next_row(db, row)) {
        for (int outcome = 0; outcome < OUTCOME_PASSED; outcome++)
            totals.of_outcome[outcome] = (uint64_t)sqlite3_column_int64(row, outcome);
        totals.hands = (uint64_t)sqlite3_column_int64(row, 3);
        totals.points = (uint64_t)sqlite3_column_int64(row, 4);
        totals.recent = recent_of_row(row, 5);
    }
    sqlite3_reset(row);
    return count_hands(db, pupil, totals, HANDS_OF_PUPIL " AND counter = " NOW);
}

bool tallies_rebuild(struct db *db)
{
    db_run(db, "DELETE FROM tallies", NULL);
    for (sqlite3_stmt *row = db_query(db, "SELECT id FROM pupils", NULL); db_next_row(db, row);) {
        int64_t pupil = sqlite3_column_int64(row, 0);
        count_hands(db, pupil, (struct totals){0}, HANDS_OF_PUPIL " ORDER BY counter, device");
    }
    return !db->fault;
}
