#include "records/stats.h"

#include "records/db/transaction.h"
#include "records/rows.h"
#include "records/stuck.h"

/* Reads four columns: hands, alone, helped and missed. */
static struct tally row_tally(sqlite3_stmt *row, int first)
{
    struct tally tally = {.hands = row_int(row, first, 0, TALLY_MAX)};
    tally.alone = row_int(row, first + 1, 0, tally.hands);
    tally.helped = row_int(row, first + 2, 0, tally.hands - tally.alone);
    tally.missed = row_int(row, first + 3, 0, tally.hands - tally.alone - tally.helped);
    return tally;
}

static struct pupil_stats row_stats(sqlite3_stmt *row)
{
    enum { EVER = PUPIL_COLUMN_COUNT, SINCE_EXPORT = EVER + 4, RECENT = SINCE_EXPORT + 4, DATE };
    struct recent recent = recent_of_row(row, RECENT);
    bool is_stuck = recent_is_stuck(&recent);
    return (struct pupil_stats){.pupil = row_pupil(row),
                                .ever = row_tally(row, EVER),
                                .since_export = row_tally(row, SINCE_EXPORT),
                                .is_stuck = is_stuck,
                                .stuck_on = is_stuck ? recent_weak_skill(&recent) : NO_SKILL,
                                .last_date = row_date(row, DATE)};
}

static bool read_class(struct db *db, int64_t id, struct class_stats *stats)
{
    sqlite3_stmt *row = db_query(db, "SELECT name, exports, export_date FROM classes WHERE id = ?",
                                 VALUES(INT(id)));
    if (!db_next_row(db, row))
        return db_fail_as_damaged(db);
    stats->id = id;
    row_text(row, 0, stats->name, NAME_LIMIT);
    stats->exports = row_int(row, 1, 0, TALLY_MAX);
    stats->export_date = row_date(row, 2);
    stats->count = 0;
    row = db_query(db,
                   "SELECT " PUPIL_COLUMNS ", hands, alone, helped, missed, hands - exported_hands,"
                   " alone - exported_alone, helped - exported_helped, missed - exported_missed,"
                   " latest, last_date FROM pupils LEFT JOIN progress ON progress.pupil = id"
                   " LEFT JOIN tallies ON tallies.pupil = id WHERE class = ? ORDER BY place",
                   VALUES(INT(id)));
    while (stats->count < CLASS_SIZE_MAX && db_next_row(db, row))
        stats->pupils[stats->count++] = row_stats(row);
    return true;
}

bool stats_of_class(struct store *store, int64_t id, struct class_stats *stats,
                    struct message *message)
{
    struct transaction transaction = {store, ACCESS_READ, message};
    while (transaction_next(&transaction))
        transaction.is_good =
            transaction_finds_class(&transaction, id) && read_class(transaction.db, id, stats);
    return transaction.is_good;
}

static struct tally tally_of(struct db *db, int64_t pupil)
{
    sqlite3_stmt *row = db_query(
        db, "SELECT hands, alone, helped, missed FROM tallies WHERE pupil = ?", VALUES(INT(pupil)));
    return db_next_row(db, row) ? row_tally(row, 0) : (struct tally){0};
}

bool stats_of_guests(struct store *store, struct tally *ever, struct message *message)
{
    struct transaction transaction = {store, ACCESS_READ, message};
    while (transaction_next(&transaction)) {
        *ever = tally_of(transaction.db, NOBODY);
        transaction.is_good = true;
    }
    return transaction.is_good;
}

static bool note_export(struct db *db, const struct class_stats *stats, int64_t date)
{
    for (int i = 0; i < stats->count; i++) {
        const struct tally *ever = &stats->pupils[i].ever;
        db_run(db,
               "UPDATE tallies SET exported_hands = min(hands, ?), exported_alone = min(alone, ?),"
               " exported_helped = min(helped, ?), exported_missed = min(missed, ?)"
               " WHERE pupil = ?",
               VALUES(INT(ever->hands), INT(ever->alone), INT(ever->helped), INT(ever->missed),
                      INT(stats->pupils[i].pupil.id)));
    }
    return db_run(db, "UPDATE classes SET exports = exports + 1, export_date = ? WHERE id = ?",
                  VALUES(INT(date), INT(stats->id)));
}

bool stats_note_export(struct store *store, const struct class_stats *stats, int64_t date,
                       struct message *message)
{
    struct transaction transaction = {store, ACCESS_WRITE, message};
    while (transaction_next(&transaction))
        transaction.is_good = transaction_finds_class(&transaction, stats->id) &&
                              note_export(transaction.db, stats, date);
    return transaction.is_good;
}

static void read_misses(struct db *db, int64_t id, struct history *history)
{
    sqlite3_stmt *row =
        db_query(db,
                 "SELECT cards, top_rank, operations, fractions, skills, outcome, date"
                 " FROM hands INDEXED BY misses WHERE pupil = ? AND outcome IN (1, 2)"
                 " ORDER BY place DESC LIMIT ?",
                 VALUES(INT(id), INT(RECENT_MISSES)));
    for (struct hand hand; db_next_row(db, row);) {
        if (!row_hand(row, 0, &hand))
            continue;
        history->misses[history->miss_count++] =
            (struct miss){.hand = hand,
                          .rules = {hand.count, row_int(row, 1, 1, RANK_MAX), row_int(row, 2, 2, 4),
                                    row_int(row, 3, 0, 1), RULES_CLASSIC.target},
                          .skills = (unsigned)row_int(row, 4, 0, (1 << SKILL_COUNT) - 1),
                          .outcome = (enum outcome)row_int(row, 5, OUTCOME_HELPED, OUTCOME_MISSED),
                          .date = row_date(row, 6)};
    }
}

static bool read_history(struct db *db, int64_t id, struct history *history)
{
    int hands = tally_of(db, id).hands;
    *history = (struct history){.hands = hands, .point_count = min_int(hands, PLOT_POINTS)};
    for (int i = 0; i < history->point_count; i++) {
        int64_t place = 1 + (int64_t)i * (hands - 1) / max_int(1, history->point_count - 1);
        sqlite3_stmt *row =
            db_query(db, "SELECT level_after FROM hands WHERE pupil = ? AND place = ?",
                     VALUES(INT(id), INT(place)));
        history->levels[i] = db_next_row(db, row) ? row_int(row, 0, 1, LEVEL_COUNT) : 1;
    }
    read_misses(db, id, history);
    return true;
}

bool stats_of_pupil(struct store *store, int64_t id, struct history *history,
                    struct message *message)
{
    struct transaction transaction = {store, ACCESS_READ, message};
    while (transaction_next(&transaction))
        transaction.is_good =
            transaction_finds_pupil(&transaction, id) && read_history(transaction.db, id, history);
    return transaction.is_good;
}

enum string skill_words(int skill)
{
    static const enum string words[SKILL_COUNT] = {
        [SKILL_DIVISION] = STRING_SKILL_DIVISION,
        [SKILL_TWO_PARTS] = STRING_SKILL_TWO_PARTS,
        [SKILL_LARGE_PRODUCT] = STRING_SKILL_LARGE_PRODUCT,
        [SKILL_FRACTION] = STRING_FRACTIONS,
    };
    return skill == NO_SKILL ? STRING_STUCK : words[skill];
}
