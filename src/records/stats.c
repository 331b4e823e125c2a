#include "records/stats.h"

#include "records/db/transaction.h"
#include "records/rows.h"
#include "records/stuck.h"

#define SINCE(column)                                                                           \
    column " - ifnull((SELECT value FROM fields WHERE pupil = id AND field = 'exported_" column \
           "'), 0)"
#define SINCE_EXPORT_COLUMNS \
    SINCE("hands") ", " SINCE("alone") ", " SINCE("helped") ", " SINCE("missed")

enum { TARGET_LIMIT = 9999 };

/* Reads four columns: hands, alone, helped and missed. */
static struct tally row_tally(sqlite3_stmt *row, int first)
{
    struct tally tally = {.hands = row_int(row, first, 0, TALLY_MAX)};
    tally.alone = row_int(row, first + 1, 0, tally.hands);
    tally.helped = row_int(row, first + 2, 0, tally.hands - tally.alone);
    tally.missed = row_int(row, first + 3, 0, tally.hands - tally.alone - tally.helped);
    return tally;
}

static struct pupil_stats row_stats(struct db *db, sqlite3_stmt *row)
{
    enum { EVER = 3, SINCE_EXPORT = EVER + 4, RECENT = SINCE_EXPORT + 4, DATE };
    struct recent recent = recent_of_row(row, RECENT);
    bool is_stuck = recent_is_stuck(&recent);
    return (struct pupil_stats){.pupil = row_pupil(db, row),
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
                   "SELECT id, number, name, hands, alone, helped, missed, " SINCE_EXPORT_COLUMNS
                   ", latest, last_date FROM pupils LEFT JOIN tallies ON tallies.pupil = id"
                   " WHERE class = ? ORDER BY place, id",
                   VALUES(INT(id)));
    while (stats->count < CLASS_SIZE_MAX && db_next_row(db, row))
        stats->pupils[stats->count++] = row_stats(db, row);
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
        int64_t id = stats->pupils[i].pupil.id;
        const struct tally *ever = &stats->pupils[i].ever;
        struct tally now = tally_of(db, id);
        if (now.hands == 0)
            continue;
        rows_write_field(db, id, "exported_hands", INT(min_int(now.hands, ever->hands)));
        rows_write_field(db, id, "exported_alone", INT(min_int(now.alone, ever->alone)));
        rows_write_field(db, id, "exported_helped", INT(min_int(now.helped, ever->helped)));
        rows_write_field(db, id, "exported_missed", INT(min_int(now.missed, ever->missed)));
    }
    return facts_put_query(db, TABLE_CLASSES,
                           "SELECT id, " NOW
                           ", made, name, exports + 1, ? FROM classes WHERE id = ?",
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

static void add_miss(struct history *history, sqlite3_stmt *row)
{
    struct hand hand;
    int outcome = sqlite3_column_int(row, 5);
    if ((outcome != OUTCOME_HELPED && outcome != OUTCOME_MISSED) || !row_hand(row, 0, &hand))
        return;
    history->misses[history->miss_count++] =
        (struct miss){.hand = hand,
                      .rules = {hand.count, row_int(row, 1, 1, RANK_MAX), row_int(row, 2, 2, 4),
                                row_int(row, 3, 0, 1), row_int(row, 8, 1, TARGET_LIMIT)},
                      .skills = (unsigned)row_int(row, 4, 0, (1 << SKILL_COUNT) - 1),
                      .outcome = (enum outcome)outcome,
                      .date = row_date(row, 6)};
}

/* Goes through the pupil's hands from the latest to the first, which also checks them. */
static bool read_history(struct db *db, int64_t id, struct history *history)
{
    int hands = tally_of(db, id).hands;
    *history = (struct history){.hands = hands, .point_count = min_int(hands, PLOT_POINTS)};
    sqlite3_stmt *row = db_query(
        db,
        "SELECT cards, top_rank, operations, fractions, skills, outcome, date, level_after, target"
        " FROM hands WHERE pupil = ? AND " SOUND(
            HAND_COLUMNS) " ORDER BY counter DESC, device DESC",
        VALUES(INT(id)));
    int earlier = hands;
    for (int point = history->point_count - 1; db_next_row(db, row);) {
        if (--earlier == (int64_t)point * (hands - 1) / max_int(1, history->point_count - 1) &&
            point >= 0)
            history->levels[point--] = row_int(row, 7, 1, LEVEL_COUNT);
        if (history->miss_count < RECENT_MISSES)
            add_miss(history, row);
    }
    return earlier == 0 || db_fail_as_damaged(db);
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
