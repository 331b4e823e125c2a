#include "records/contests.h"

#include <stdlib.h>
#include <string.h>

#include "records/db/transaction.h"
#include "records/rows.h"

enum { TERMS_BYTES = 8, FINAL_PLACE_MAX = 4, HAND_MILLISECONDS_MAX = 3600000 };

/* clang-format off */
#define FIELD(pupil, name) "(SELECT value FROM fields WHERE pupil = " pupil " AND field = " name ")"
#define IS_ATTEMPT_IN(opening) \
    "field > 'attempt:' || " opening " || ':' AND field < 'attempt:' || " opening " || ';'"

#define ATTEMPTS \
    "(SELECT count(*) FROM pupils CROSS JOIN fields ON pupil = id" \
    " AND " IS_ATTEMPT_IN("opening") ")"

/* An opening is `kept` unless it was withdrawn and never played, and `live` unless one that is kept
 * has replaced it. A state only rises, and is odd while its opening is open. */
#define WITH_OPENINGS \
    "WITH openings AS (SELECT CAST(substr(field, 9) AS INTEGER) AS opening, value AS terms" \
    "  FROM fields WHERE pupil = 0 AND field > 'contest:' AND field < 'contest;')," \
    " kept AS MATERIALIZED (SELECT * FROM openings" \
    "  WHERE iif(" FIELD("0", "'withdrawn:' || opening") ", " ATTEMPTS ", true))," \
    " live AS MATERIALIZED (SELECT opening, terms, " ATTEMPTS " AS attempts," \
    "  ifnull(" FIELD("0", "'state:' || opening") ", 1) AS state FROM kept AS old" \
    "  WHERE NOT EXISTS (SELECT 1 FROM kept AS new" \
    "   WHERE " FIELD("0", "'replaces:' || new.opening || ':' || old.opening") "))," \
    " latest AS (SELECT * FROM live WHERE terms = (SELECT terms FROM live GROUP BY terms" \
    "  ORDER BY sum(attempts) DESC, max(state & 1) DESC, terms LIMIT 1)) "

static const char latest_sql[] =
    WITH_OPENINGS "SELECT opening, terms, state & 1, attempts, (SELECT sum(attempts) FROM live), "
    FIELD("0", "'final:' || opening") " FROM latest ORDER BY 1";
#define ATTEMPTS_IN(openings) \
    WITH_OPENINGS "SELECT field, opening FROM (" openings ") CROSS JOIN pupils CROSS JOIN fields" \
    " ON pupil = id AND " IS_ATTEMPT_IN("opening") " ORDER BY field"
#define REPLACED "SELECT opening FROM kept EXCEPT SELECT opening FROM live"

static const char hands_sql[] =
    "SELECT step, min(outcome), max(milliseconds) FROM hands WHERE pupil = ?"
    " AND iif(mode = ? AND part = ?, " SOUND(HAND_COLUMNS) ", 0)"
    " AND step BETWEEN 1 AND ? GROUP BY step ORDER BY step";

static const char pupils_sql[] =
    "SELECT pupils.id, number, pupils.name, classes.name, " FIELD("pupils.id", "'final:' || ?")
    " FROM pupils JOIN classes ON class = classes.id ORDER BY made, classes.id, place, pupils.id";
/* clang-format on */

/* More openings than this are more devices than a school has. */
enum { OPENING_MAX = 256 };

/* The latest contest. What is written about it goes under its id, which is its first opening. */
struct latest {
    struct contest contest;
    int attempts, elsewhere;
    int64_t final; /* the number of its latest final, or 0 */
    int count;
    int64_t openings[OPENING_MAX];
};

static void terms_pack(const struct contest *terms, unsigned char bytes[TERMS_BYTES])
{
    const struct rules *rules = &terms->rules;
    const int values[TERMS_BYTES] = {rules->cards,     rules->top_rank,    rules->operations,
                                     rules->fractions, rules->target,      rules->no_negatives,
                                     terms->hands,     terms->seconds / 60};
    for (int i = 0; i < TERMS_BYTES; i++)
        bytes[i] = (unsigned char)values[i];
}

/* Returns false unless the column holds terms that can be played. */
static bool row_terms(sqlite3_stmt *row, int column, struct contest *terms)
{
    const unsigned char *bytes = sqlite3_column_blob(row, column);
    if (!bytes || sqlite3_column_bytes(row, column) != TERMS_BYTES)
        return false;
    terms->rules = (struct rules){clamp_int(bytes[0], HAND_MIN, HAND_MAX),
                                  clamp_int(bytes[1], 1, RANK_MAX),
                                  clamp_int(bytes[2], 1, OPERATION_COUNT),
                                  bytes[3] != 0,
                                  bytes[4],
                                  bytes[5] != 0};
    terms->hands = clamp_int(bytes[6], 1, CONTEST_HANDS_MAX);
    terms->seconds = 60 * clamp_int(bytes[7], 1, CONTEST_MINUTES_MAX);
    return levels_of_rules(&terms->rules).solvable > 0;
}

static bool read_latest(struct db *db, struct latest *latest, struct message *message)
{
    *latest = (struct latest){0};
    sqlite3_stmt *row = db_query(db, latest_sql, NULL);
    while (db_next_row(db, row)) {
        if (latest->count == OPENING_MAX || !row_terms(row, 1, &latest->contest))
            continue;
        latest->openings[latest->count++] = sqlite3_column_int64(row, 0);
        latest->contest.is_open |= sqlite3_column_int(row, 2) != 0;
        latest->attempts += row_int(row, 3, 0, TALLY_MAX / OPENING_MAX);
        latest->elsewhere = row_int(row, 4, 0, TALLY_MAX) - latest->attempts;
        if (sqlite3_column_int64(row, 5) > latest->final)
            latest->final = sqlite3_column_int64(row, 5);
    }
    latest->contest.id = latest->openings[0];
    return latest->count > 0 || message_set(message, STRING_CONTEST_NONE, NULL, NULL);
}

void contests_fill_roster(struct db *db, struct roster *roster)
{
    struct latest latest;
    roster->contest =
        read_latest(db, &latest, &(struct message){0}) ? latest.contest : (struct contest){0};
}

static const char *next_field(struct db *db, sqlite3_stmt *rows)
{
    return db_next_row(db, rows) ? (const char *)sqlite3_column_text(rows, 0) : NULL;
}

/* An attempt's field has one name on every device, whatever its pupil's id is there. */
int contests_count_late_attempts(struct db *played, struct db *replaced)
{
    sqlite3_stmt *attempts = db_query(played, ATTEMPTS_IN("SELECT opening FROM live"), NULL);
    sqlite3_stmt *known_attempts = db_query(replaced, ATTEMPTS_IN(REPLACED), NULL);
    const char *known = next_field(replaced, known_attempts);
    int count = 0;
    int64_t opening = 0;
    bool is_replaced = false;
    for (const char *attempt; (attempt = next_field(played, attempts));) {
        if (opening != sqlite3_column_int64(attempts, 1)) {
            opening = sqlite3_column_int64(attempts, 1);
            is_replaced = db_number(replaced, WITH_OPENINGS "SELECT ? IN (" REPLACED ")",
                                    VALUES(INT(opening)));
        }
        while (known && strcmp(known, attempt) < 0)
            known = next_field(replaced, known_attempts);
        count += is_replaced && !(known && strcmp(known, attempt) == 0);
    }
    sqlite3_reset(known_attempts);
    return count;
}

static void read_hands(struct db *db, int64_t pupil, int64_t part, struct contest_entry *attempt)
{
    sqlite3_stmt *row =
        db_query(db, hands_sql,
                 VALUES(INT(pupil), INT(MODE_CONTEST), INT(part), INT(attempt->contest.hands)));
    for (int elapsed = 0; db_next_row(db, row);) {
        elapsed += row_int(row, 2, 0, HAND_MILLISECONDS_MAX);
        if (sqlite3_column_int(row, 1) == OUTCOME_ALONE) {
            attempt->solved++;
            attempt->solved_hands |= 1U << (row_int(row, 0, 1, CONTEST_HANDS_MAX) - 1);
            attempt->milliseconds = elapsed;
        }
    }
}

static bool outranks(const struct contest_entry *a, const struct contest_entry *b)
{
    return a->round != b->round     ? a->round > b->round
           : a->solved != b->solved ? a->solved > b->solved
                                    : a->milliseconds < b->milliseconds;
}

static struct contest_entry entry_of(struct db *db, const struct latest *latest, int64_t pupil)
{
    const struct contest_entry none = {latest->contest, latest->attempts};
    struct contest_entry best = none;
    int64_t granted = 1;
    for (int i = 0; i < latest->count; i++) {
        const struct value *keys = VALUES(INT(pupil), INT(latest->openings[i]));
        int64_t round = db_number(db, "SELECT " FIELD("?1", "'granted:' || ?2"), keys);
        granted = round > granted ? round : granted;
        sqlite3_stmt *row = db_query(db,
                                     "SELECT value >> 32, value & 0xFFFFFFFF,"
                                     " CAST(substr(field, 10 + length(?2)) AS INTEGER)"
                                     " FROM fields WHERE pupil = ?1 AND " IS_ATTEMPT_IN("?2"),
                                     keys);
        while (db_next_row(db, row)) {
            struct contest_entry attempt = none;
            attempt.round = row_int(row, 0, 1, TALLY_MAX);
            attempt.draw = row_int(row, 1, 0, INT32_MAX);
            read_hands(db, pupil, sqlite3_column_int64(row, 2), &attempt);
            attempt.played_twice = attempt.round == best.round;
            best.played_twice |= attempt.played_twice;
            best = outranks(&attempt, &best) ? attempt : best;
        }
    }
    best.may_start = granted > best.round;
    return best;
}

bool contests_read_entry(struct store *store, int64_t pupil, struct contest_entry *entry,
                         struct message *message)
{
    struct transaction transaction = {store, ACCESS_READ, message};
    for (struct latest latest; transaction_next(&transaction);) {
        transaction.is_good = read_latest(transaction.db, &latest, message) &&
                              transaction_finds_pupil(&transaction, pupil);
        *entry = entry_of(transaction.db, &latest, pupil);
    }
    return transaction.is_good;
}

/* Until the rows are sorted, a row's place is its place in the lists, negated if it is waiting. */
static int compare_standings(const void *first, const void *second)
{
    const struct result *a = &((const struct standing *)first)->result;
    const struct result *b = &((const struct standing *)second)->result;
    if ((a->place < 0) != (b->place < 0))
        return a->place < 0 ? 1 : -1;
    return a->solved != b->solved               ? b->solved - a->solved
           : a->milliseconds != b->milliseconds ? a->milliseconds - b->milliseconds
                                                : abs(a->place) - abs(b->place);
}

static void rank(struct standings *standings)
{
    struct standing *rows = standings->rows;
    int total = standings->count + standings->waiting;
    qsort(rows, (size_t)total, sizeof *rows, compare_standings);
    for (int i = 0; i < total; i++) {
        struct result *own = &rows[i].result;
        const struct result *above = i > 0 ? &rows[i - 1].result : NULL;
        bool ties =
            above && own->solved == above->solved && own->milliseconds == above->milliseconds;
        own->place = i >= standings->count ? 0 : ties ? above->place : i + 1;
    }
}

static struct standings *read_standings(struct db *db, const struct latest *latest)
{
    int64_t room = db_number(db, "SELECT count(*) FROM pupils", NULL);
    struct standings *standings =
        calloc(1, sizeof *standings + (size_t)room * sizeof(struct standing));
    if (!standings)
        return NULL;
    standings->contest = latest->contest;
    standings->elsewhere = latest->elsewhere;
    standings->may_undo =
        latest->attempts == 0 &&
        db_number(db,
                  "SELECT 1 FROM fields WHERE pupil = 0 AND field GLOB 'replaces:' || ? || ':*'",
                  VALUES(INT(latest->contest.id)));
    sqlite3_stmt *row = db_query(db, pupils_sql, VALUES(INT(latest->final)));
    for (int i = 0; i < room && db_next_row(db, row); i++) {
        struct standing *standing = &standings->rows[i];
        int64_t pupil = sqlite3_column_int64(row, 0);
        row_text(row, 1, standing->person.number, NUMBER_LIMIT);
        row_text(row, 2, standing->person.name, NAME_LIMIT);
        row_text(row, 3, standing->class_name, NAME_LIMIT);
        struct contest_entry entry = entry_of(db, latest, pupil);
        standing->result =
            (struct result){.pupil = pupil,
                            .place = entry.round ? i + 1 : -i - 1,
                            .milliseconds = entry.milliseconds,
                            .solved = (uint8_t)entry.solved,
                            .final_place = (uint8_t)row_int(row, 4, 0, FINAL_PLACE_MAX),
                            .played_twice = entry.played_twice,
                            .may_start = entry.may_start};
        ++*(entry.round ? &standings->count : &standings->waiting);
    }
    rank(standings);
    return standings;
}

struct standings *contests_read_standings(struct store *store, struct message *message)
{
    struct standings *standings = NULL;
    struct transaction transaction = {store, ACCESS_READ, message};
    for (struct latest latest; transaction_next(&transaction);) {
        free(standings);
        transaction.is_good = read_latest(transaction.db, &latest, message);
        standings = transaction.is_good ? read_standings(transaction.db, &latest) : NULL;
        if (transaction.is_good && !standings)
            transaction.is_good = message_set(message, STRING_NO_MEMORY, NULL, NULL);
    }
    if (transaction.is_good)
        return standings;
    free(standings);
    return NULL;
}

/* With the counter 0, the highest value stays, whenever and wherever it was written. */
static bool raise_field(struct db *db, int64_t pupil, const char *kind, int64_t of,
                        struct value value)
{
    return facts_put_query(db, TABLE_FIELDS, "SELECT ?, ? || ':' || ?, 0, ?",
                           VALUES(INT(pupil), TEXT(kind), INT(of), value));
}

bool contests_open(struct store *store, const struct contest *terms, struct message *message)
{
    unsigned char bytes[TERMS_BYTES];
    terms_pack(terms, bytes);
    int64_t id = facts_random_id();
    struct transaction transaction = {store, ACCESS_ROSTER, message};
    while (transaction_next(&transaction)) {
        /* One that is open on these terms may still be played on the device that it came from. */
        facts_put_query(transaction.db, TABLE_FIELDS,
                        WITH_OPENINGS "SELECT 0, 'replaces:' || ? || ':' || opening, 0, 1 FROM live"
                                      " WHERE NOT (state & 1 AND terms = ?)",
                        VALUES(INT(id), BLOB(bytes, TERMS_BYTES)));
        transaction.is_good =
            raise_field(transaction.db, NOBODY, "contest", id, BLOB(bytes, TERMS_BYTES));
    }
    return transaction.is_good;
}

bool contests_set_open(struct store *store, bool is_open, struct message *message)
{
    struct transaction transaction = {store, ACCESS_ROSTER, message};
    for (struct latest latest; transaction_next(&transaction);)
        transaction.is_good =
            read_latest(transaction.db, &latest, message) &&
            facts_put_query(transaction.db, TABLE_FIELDS,
                            WITH_OPENINGS "SELECT 0, 'state:' || opening, 0, state + 1 FROM latest"
                                          " WHERE state & 1 != ?",
                            VALUES(INT(is_open)));
    return transaction.is_good;
}

bool contests_undo(struct store *store, struct message *message)
{
    struct transaction transaction = {store, ACCESS_ROSTER, message};
    for (struct latest latest; transaction_next(&transaction);) {
        transaction.is_good = read_latest(transaction.db, &latest, message);
        for (int i = 0; i < latest.count; i++)
            raise_field(transaction.db, NOBODY, "withdrawn", latest.openings[i], INT(1));
    }
    return transaction.is_good;
}

bool contests_start_attempt(struct store *store, int64_t pupil, int64_t part, int draw,
                            struct message *message)
{
    struct transaction transaction = {store, ACCESS_WRITE, message};
    for (struct latest latest; transaction_next(&transaction);) {
        struct db *db = transaction.db;
        bool is_found =
            read_latest(db, &latest, message) && transaction_finds_pupil(&transaction, pupil);
        struct contest_entry entry = entry_of(db, &latest, pupil);
        transaction.is_good =
            is_found &&
            ((latest.contest.is_open && entry.may_start) ||
             message_set(message, STRING_CONTEST_NO_ATTEMPT, NULL, NULL)) &&
            facts_put_query(db, TABLE_FIELDS,
                            "SELECT ?, 'attempt:' || ? || ':' || ?, 0, ? << 32 | ?",
                            VALUES(INT(pupil), INT(latest.contest.id), INT(part),
                                   INT(entry.round + 1), INT(draw)));
    }
    return transaction.is_good;
}

bool contests_grant_attempt(struct store *store, int64_t pupil, struct message *message)
{
    struct transaction transaction = {store, ACCESS_WRITE, message};
    for (struct latest latest; transaction_next(&transaction);)
        transaction.is_good = read_latest(transaction.db, &latest, message) &&
                              transaction_finds_pupil(&transaction, pupil) &&
                              raise_field(transaction.db, pupil, "granted", latest.contest.id,
                                          INT(entry_of(transaction.db, &latest, pupil).round + 1));
    return transaction.is_good;
}

bool contests_save_final(struct store *store, const struct finalist *finalists, int count,
                         struct message *message)
{
    struct transaction transaction = {store, ACCESS_WRITE, message};
    for (struct latest latest; transaction_next(&transaction);) {
        transaction.is_good = read_latest(transaction.db, &latest, message);
        /* The high half counts the finals, and the low half tells those of two devices apart. */
        int64_t final = ((latest.final >> 32 & 0xFFFFFF) + 1) << 32 | (uint32_t)facts_random_id();
        raise_field(transaction.db, NOBODY, "final", latest.contest.id, INT(final));
        for (int i = 0; i < count; i++)
            raise_field(transaction.db, finalists[i].pupil, "final", final,
                        INT(finalists[i].place));
    }
    return transaction.is_good;
}
