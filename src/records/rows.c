#include "records/rows.h"

#include <string.h>

#include "base/utf8.h"
#include "records/db/tallies.h"

/* These widths are part of the stored format, and do not follow the game's limits. A hand is a byte
 * a card, with zeros after the last card. A comeback is a hand and then a byte for its wait. */
enum { HAND_BYTES = 4, COMEBACK_BYTES = HAND_BYTES + 1, FEWEST_CARDS = 3 };
_Static_assert((int)HAND_BYTES <= (int)HAND_MAX, "every stored hand must fit in a struct hand");

#define LAST_DATE INT64_C(253402214400) /* the last date whose year has four digits */

int row_int(sqlite3_stmt *row, int column, int low, int high)
{
    int64_t number = sqlite3_column_int64(row, column);
    return number < low ? low : number > high ? high : (int)number;
}

int64_t row_date(sqlite3_stmt *row, int column)
{
    int64_t date = sqlite3_column_int64(row, column);
    return date < 0 || date > LAST_DATE ? NO_DATE : date;
}

void row_text(sqlite3_stmt *row, int column, char *text, int limit)
{
    const char *stored = (const char *)sqlite3_column_text(row, column);
    memset(text, 0, (size_t)limit + 1);
    if (stored)
        memcpy(text, stored, strnlen(stored, (size_t)limit));
    utf8_make_printable(text);
}

/* A hand that is too long for the format is stored as no hand, rather than as a different one. */
static void hand_pack(const struct hand *hand, unsigned char bytes[HAND_BYTES])
{
    memset(bytes, 0, HAND_BYTES);
    for (int i = 0; hand->count <= HAND_BYTES && i < hand->count; i++)
        bytes[i] = (unsigned char)((int)hand->cards[i].suit << 4 | hand->cards[i].rank);
}

static bool hand_unpack(const unsigned char bytes[HAND_BYTES], struct hand *hand)
{
    int ranks[HAND_BYTES];
    bool has_twins = false;
    *hand = (struct hand){0};
    for (int i = 0; i < HAND_BYTES && bytes[i]; i++) {
        ranks[i] = bytes[i] & 0xF;
        if (ranks[i] < 1 || ranks[i] > RANK_MAX || bytes[i] >> 4 >= SUIT_COUNT)
            return false;
        has_twins = has_twins || memchr(bytes, bytes[i], (size_t)i);
        hand->cards[hand->count++] = (struct card){ranks[i], (enum suit)(bytes[i] >> 4)};
    }
    if (has_twins)
        *hand = hand_of_ranks(ranks, hand->count);
    return hand->count >= FEWEST_CARDS;
}

bool row_hand(sqlite3_stmt *row, int column, struct hand *hand)
{
    const unsigned char *bytes = sqlite3_column_blob(row, column);
    return bytes && sqlite3_column_bytes(row, column) == HAND_BYTES && hand_unpack(bytes, hand);
}

static void row_comebacks(sqlite3_stmt *row, int column, struct progress *progress)
{
    const unsigned char *bytes = sqlite3_column_blob(row, column);
    int count = min_int(sqlite3_column_bytes(row, column) / COMEBACK_BYTES, COMEBACK_MAX);
    for (int i = 0; bytes && i < count; i++, bytes += COMEBACK_BYTES) {
        struct comeback comeback = {.wait = bytes[HAND_BYTES]};
        if (hand_unpack(bytes, &comeback.hand))
            progress->comebacks[progress->comeback_count++] = comeback;
    }
}

/* The score is what the hands add up to. The field of that name only raises it, for the points of
 * hands that could not be saved. */
static struct progress read_progress(struct db *db, int64_t pupil)
{
    struct progress progress = progress_start();
    int earned = 0;
    sqlite3_stmt *row = db_query(db,
                                 "SELECT field, value FROM fields WHERE pupil = ?1 UNION ALL"
                                 " SELECT 'points', points FROM tallies WHERE pupil = ?1",
                                 VALUES(INT(pupil)));
    while (db_next_row(db, row)) {
        const char *field = (const char *)sqlite3_column_text(row, 0);
        if (!field)
            continue;
        if (strcmp(field, "points") == 0 || strcmp(field, "migrated_score") == 0)
            earned += row_int(row, 1, 0, SCORE_MAX);
        else if (strcmp(field, "score") == 0)
            progress.score = row_int(row, 1, 0, SCORE_MAX);
        else if (strcmp(field, "sprint_best") == 0)
            progress.sprint_best = row_int(row, 1, 0, SCORE_MAX);
        else if (strcmp(field, "taught") == 0)
            progress.taught = row_int(row, 1, 0, 1);
        else if (strcmp(field, "rung") == 0)
            progress.ladder.rung = row_int(row, 1, 0, ladder_start_at(LEVEL_COUNT + 1).rung - 1);
        else if (strcmp(field, "stride") == 0)
            progress.ladder.stride = row_int(row, 1, 1, ladder_start().stride);
        else if (strcmp(field, "fixed_level") == 0)
            progress.fixed_level = row_int(row, 1, 0, LEVEL_COUNT);
        else if (strcmp(field, "played_level") == 0)
            progress.played_level = row_int(row, 1, 0, LEVEL_COUNT);
        else if (strcmp(field, "comebacks") == 0)
            row_comebacks(row, 1, &progress);
    }
    progress.score = clamp_int(earned, progress.score, SCORE_MAX);
    return progress;
}

struct pupil row_pupil(struct db *db, sqlite3_stmt *row)
{
    struct pupil pupil = {.id = sqlite3_column_int64(row, 0)};
    row_text(row, 1, pupil.person.number, NUMBER_LIMIT);
    row_text(row, 2, pupil.person.name, NAME_LIMIT);
    if (!pupil.person.number[0] && !pupil.person.name[0])
        pupil.person.name[0] = '?';
    pupil.progress = read_progress(db, pupil.id);
    return pupil;
}

bool rows_write_field(struct db *db, int64_t pupil, const char *field, struct value value)
{
    return facts_put_query(db, TABLE_FIELDS,
                           "SELECT ?1, ?2, " NOW ", ?3 WHERE ?3 IS NOT"
                           " (SELECT value FROM fields WHERE pupil = ?1 AND field = ?2)",
                           VALUES(INT(pupil), TEXT(field), value));
}

/* With the counter 0, the highest value stays, whenever and wherever it was written. */
static void raise_field(struct db *db, int64_t pupil, const char *field, int value)
{
    if (value > 0)
        facts_put(db, TABLE_FIELDS, VALUES(INT(pupil), TEXT(field), INT(0), INT(value)));
}

bool rows_write_progress(struct db *db, int64_t pupil, const struct progress *progress)
{
    unsigned char comebacks[COMEBACK_MAX][COMEBACK_BYTES];
    int count = clamp_int(progress->comeback_count, 0, COMEBACK_MAX);
    for (int i = 0; i < count; i++) {
        hand_pack(&progress->comebacks[i].hand, comebacks[i]);
        comebacks[i][HAND_BYTES] = (unsigned char)clamp_int(progress->comebacks[i].wait, 0, 255);
    }
    struct progress stored = read_progress(db, pupil);
    raise_field(db, pupil, "score", progress->score);
    raise_field(db, pupil, "sprint_best", progress->sprint_best);
    raise_field(db, pupil, "taught", progress->taught);
    rows_write_field(db, pupil, "rung", INT(progress->ladder.rung));
    rows_write_field(db, pupil, "stride", INT(progress->ladder.stride));
    /* A default that was never chosen here must not outrank a choice on another device. */
    if (progress->fixed_level != stored.fixed_level)
        rows_write_field(db, pupil, "fixed_level", INT(progress->fixed_level));
    if (progress->played_level)
        rows_write_field(db, pupil, "played_level", INT(progress->played_level));
    if (count || stored.comeback_count)
        rows_write_field(db, pupil, "comebacks", BLOB(comebacks, count * COMEBACK_BYTES));
    return !db->fault;
}

bool rows_write_hand(struct db *db, int64_t device, const struct played *played, unsigned skills,
                     const struct progress *progress)
{
    unsigned char cards[HAND_BYTES];
    hand_pack(&played->hand, cards);
    const struct rules *rules = &played->rules;
    const struct attempt *attempt = &played->attempt;
    facts_put(db, TABLE_HANDS,
              VALUES(INT(played->pupil), INT(db_number(db, "SELECT " NOW, NULL)), INT(device),
                     INT(played->mode), BLOB(cards, HAND_BYTES), INT(rules->top_rank),
                     INT(rules->operations), INT(rules->fractions), INT(rules->target),
                     INT(played->level), INT(skills), INT(attempt->outcome), INT(attempt->points),
                     INT(attempt->wrong_ends), INT(attempt->milliseconds), INT(played->part),
                     INT(played->step), INT(progress ? progress_level_played(progress) : NO_LEVEL),
                     INT(played->date)));
    return tallies_count_latest(db, played->pupil);
}
