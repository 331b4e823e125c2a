#include "records/stats.h"

#include "records/db/transaction.h"
#include "records/rows.h"

enum { TARGET_LIMIT = 9999 };

#define LATEST_HANDS_FIRST \
    " FROM hands WHERE pupil = ? AND " SOUND(HAND_COLUMNS) " ORDER BY counter DESC, device DESC"

/* The row begins with the outcome and the skills. Returns the outcome. */
static enum outcome note_recent(struct experience *experience, sqlite3_stmt *row)
{
    enum outcome outcome = (enum outcome)row_int(row, 0, OUTCOME_ALONE, OUTCOME_PASSED);
    experience_note_older(experience, outcome,
                          (unsigned)row_int(row, 1, 0, (1 << SKILL_COUNT) - 1));
    return outcome;
}

static struct rules row_rules(sqlite3_stmt *row, const struct hand *hand)
{
    return (struct rules){hand->count, row_int(row, 5, 1, RANK_MAX), row_int(row, 6, 2, 4),
                          row_int(row, 7, 0, 1), row_int(row, 8, 1, TARGET_LIMIT)};
}

static void add_miss(struct history *history, sqlite3_stmt *row, enum outcome outcome)
{
    struct hand hand;
    if (history->miss_count < RECENT_MISSES && row_hand(row, 4, &hand))
        history->misses[history->miss_count++] = (struct miss){
            hand, row_rules(row, &hand), (unsigned)row_int(row, 1, 0, (1 << SKILL_COUNT) - 1),
            outcome, row_date(row, 2)};
}

/* `best` is how hard the best hand so far was. */
static void add_solved(struct history *history, sqlite3_stmt *row, enum mode mode, int *best)
{
    int level = row_int(row, 9, NO_LEVEL, LEVEL_COUNT);
    struct hand hand;
    /* A hand with no level was rightly said to have no way, unless the Journey dealt it. */
    if ((level == NO_LEVEL && mode != MODE_JOURNEY) || !row_hand(row, 4, &hand))
        return;
    struct rules rules = row_rules(row, &hand);
    if (level != NO_LEVEL)
        experience_note_solved(&history->experience, &hand, rules.target);
    int hardness = 100 * hand.count + 10 * rules.operations + level;
    if (hardness > *best) {
        *best = hardness;
        history->best_hand = hand;
        history->best_rules = rules;
    }
}

static int count_hands(struct db *db, int64_t pupil)
{
    return (int)db_number(db, "SELECT max(0, min(hands, ?)) FROM tallies WHERE pupil = ?",
                          VALUES(INT(TALLY_MAX), INT(pupil)));
}

/* Reads a pupil's hands from the latest to the first, which also checks them. */
static void read_hands(struct db *db, struct pupil_stats *stats, struct history *history)
{
    struct tally *ever = &stats->ever;
    int hands = count_hands(db, stats->pupil.id);
    *history = (struct history){hands, min_int(hands, PLOT_POINTS)};
    struct experience *experience = &history->experience;
    int point = history->point_count - 1;
    int best = 0;
    bool knows_mode = false;
    sqlite3_stmt *row = db_query(
        db,
        "SELECT outcome, skills, date, level_after, cards, top_rank, operations, fractions, target,"
        " level, mode" LATEST_HANDS_FIRST,
        VALUES(INT(stats->pupil.id)));
    while (ever->hands < TALLY_MAX && db_next_row(db, row)) {
        enum outcome outcome = note_recent(experience, row);
        bool is_miss = outcome == OUTCOME_HELPED || outcome == OUTCOME_MISSED;
        if (ever->hands++ == 0)
            stats->last_date = row_date(row, 2);
        ever->alone += outcome == OUTCOME_ALONE;
        ever->helped += outcome == OUTCOME_HELPED;
        ever->missed += outcome == OUTCOME_MISSED;
        enum mode mode = (enum mode)row_int(row, 10, MODE_PRACTICE, MODE_CONTEST);
        if (!knows_mode)
            history->is_on_journey = mode == MODE_JOURNEY;
        knows_mode |= mode == MODE_JOURNEY || mode == MODE_PRACTICE;
        if (outcome == OUTCOME_ALONE)
            add_solved(history, row, mode, &best);
        if (is_miss)
            add_miss(history, row, outcome);
        int64_t plotted = (int64_t)point * (hands - 1) / max_int(1, history->point_count - 1);
        if (point >= 0 && hands - ever->hands == plotted)
            history->levels[point--] = row_int(row, 3, 1, LEVEL_COUNT);
    }
    if (ever->hands != hands)
        db_fail_as_damaged(db);
    stats->is_stuck = experience_is_stuck(experience);
    stats->stuck_on = experience_stuck_on(experience);
}

/* Counts may be lower than at the last export, after a repair that lost hands. */
static int since_export(struct db *db, int64_t pupil, const char *field, int ever, int most)
{
    return (int)db_number(
        db, "SELECT max(0, min(?, ? - total(value))) FROM fields WHERE pupil = ? AND field = ?",
        VALUES(INT(most), INT(ever), INT(pupil), TEXT(field)));
}

static struct pupil_stats row_stats(struct db *db, sqlite3_stmt *row)
{
    struct pupil_stats stats = {row_pupil(db, row)};
    read_hands(db, &stats, &(struct history){0});
    int64_t id = stats.pupil.id;
    struct tally ever = stats.ever;
    int hands = since_export(db, id, "exported_hands", ever.hands, ever.hands);
    int alone = since_export(db, id, "exported_alone", ever.alone, hands);
    int helped = since_export(db, id, "exported_helped", ever.helped, hands - alone);
    int missed = since_export(db, id, "exported_missed", ever.missed, hands - alone - helped);
    stats.since_export = (struct tally){hands, alone, helped, missed};
    return stats;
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
    row = db_query(db, "SELECT id, number, name FROM pupils WHERE class = ? ORDER BY place, id",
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

bool stats_of_guests(struct store *store, int *hands, struct message *message)
{
    struct transaction transaction = {store, ACCESS_READ, message};
    while (transaction_next(&transaction)) {
        *hands = count_hands(transaction.db, NOBODY);
        transaction.is_good = true;
    }
    return transaction.is_good;
}

static bool note_export(struct db *db, const struct class_stats *stats, int64_t date)
{
    for (const struct pupil_stats *own = stats->pupils; own < stats->pupils + stats->count; own++) {
        rows_write_field(db, own->pupil.id, "exported_hands", INT(own->ever.hands));
        rows_write_field(db, own->pupil.id, "exported_alone", INT(own->ever.alone));
        rows_write_field(db, own->pupil.id, "exported_helped", INT(own->ever.helped));
        rows_write_field(db, own->pupil.id, "exported_missed", INT(own->ever.missed));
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

bool stats_of_pupil(struct store *store, int64_t id, struct history *history,
                    struct message *message)
{
    struct transaction transaction = {store, ACCESS_READ, message};
    while (transaction_next(&transaction)) {
        read_hands(transaction.db, &(struct pupil_stats){{id}}, history);
        transaction.is_good = transaction_finds_pupil(&transaction, id);
    }
    return transaction.is_good;
}

bool stats_of_recent_hands(struct store *store, int64_t id, struct experience *experience,
                           struct message *message)
{
    struct transaction transaction = {store, ACCESS_READ, message};
    while (transaction_next(&transaction)) {
        *experience = (struct experience){0};
        sqlite3_stmt *row =
            db_query(transaction.db, "SELECT outcome, skills" LATEST_HANDS_FIRST, VALUES(INT(id)));
        while (experience->recent_count < RECENT_HANDS && db_next_row(transaction.db, row))
            note_recent(experience, row);
        transaction.is_good = transaction_finds_pupil(&transaction, id);
    }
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
