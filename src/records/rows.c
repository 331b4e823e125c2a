#include "records/rows.h"

#include <string.h>

#include "base/utf8.h"
#include "records/stuck.h"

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

static struct progress row_progress(sqlite3_stmt *row, int first)
{
    if (sqlite3_column_type(row, first) == SQLITE_NULL)
        return progress_start();
    struct progress progress = {
        .score = row_int(row, first, 0, SCORE_MAX),
        .ladder = {row_int(row, first + 1, 0, ladder_start_at(LEVEL_COUNT + 1).rung - 1),
                   row_int(row, first + 2, 1, ladder_start().stride)},
        .fixed_level = row_int(row, first + 3, 0, LEVEL_COUNT),
        .sprint_best = row_int(row, first + 4, 0, SCORE_MAX),
        .taught = row_int(row, first + 5, 0, 1),
    };
    const unsigned char *bytes = sqlite3_column_blob(row, first + 6);
    int count = min_int(sqlite3_column_bytes(row, first + 6) / COMEBACK_BYTES, COMEBACK_MAX);
    for (int i = 0; bytes && i < count; i++, bytes += COMEBACK_BYTES) {
        struct comeback comeback = {.wait = bytes[HAND_BYTES]};
        if (hand_unpack(bytes, &comeback.hand))
            progress.comebacks[progress.comeback_count++] = comeback;
    }
    return progress;
}

struct pupil row_pupil(sqlite3_stmt *row)
{
    struct pupil pupil = {.id = sqlite3_column_int64(row, 0), .progress = row_progress(row, 3)};
    row_text(row, 1, pupil.person.number, NUMBER_LIMIT);
    row_text(row, 2, pupil.person.name, NAME_LIMIT);
    if (!pupil.person.number[0] && !pupil.person.name[0])
        pupil.person.name[0] = '?';
    return pupil;
}

bool rows_write_progress(struct db *db, int64_t pupil, const struct progress *progress)
{
    unsigned char comebacks[COMEBACK_MAX][COMEBACK_BYTES];
    int count = clamp_int(progress->comeback_count, 0, COMEBACK_MAX);
    for (int i = 0; i < count; i++) {
        hand_pack(&progress->comebacks[i].hand, comebacks[i]);
        comebacks[i][HAND_BYTES] = (unsigned char)clamp_int(progress->comebacks[i].wait, 0, 255);
    }
    return db_run(db, "REPLACE INTO progress VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                  VALUES(INT(pupil), INT(progress->score), INT(progress->ladder.rung),
                         INT(progress->ladder.stride), INT(progress->fixed_level),
                         INT(progress->sprint_best), INT(progress->taught),
                         BLOB(comebacks, count * COMEBACK_BYTES)));
}

/* Updates the player's running totals. Returns the hand's place among their hands, from 1. */
static int count_hand(struct db *db, const struct played *played, unsigned skills)
{
    int place = 1;
    struct recent recent = {0};
    sqlite3_stmt *row = db_query(db, "SELECT hands, latest FROM tallies WHERE pupil = ?",
                                 VALUES(INT(played->pupil)));
    if (db_next_row(db, row)) {
        place += row_int(row, 0, 0, TALLY_MAX);
        recent = recent_of_row(row, 1);
    }
    recent_add(&recent, played->attempt.outcome, skills);
    db_run(db,
           "INSERT INTO tallies (pupil, hands, alone, helped, missed, latest, last_date)"
           " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE SET hands = ?2,"
           " alone = alone + ?3, helped = helped + ?4, missed = missed + ?5, latest = ?6,"
           " last_date = ?7",
           VALUES(INT(played->pupil), INT(place), INT(played->attempt.outcome == OUTCOME_ALONE),
                  INT(played->attempt.outcome == OUTCOME_HELPED),
                  INT(played->attempt.outcome == OUTCOME_MISSED), BLOB(recent.hands, recent.count),
                  INT(played->date)));
    return place;
}

bool rows_write_hand(struct db *db, const struct played *played, unsigned skills,
                     const struct progress *progress)
{
    unsigned char cards[HAND_BYTES];
    hand_pack(&played->hand, cards);
    int place = count_hand(db, played, skills);
    db_run(db, "UPDATE device SET last_hand = last_hand + 1", NULL);
    return db_run(db,
                  "REPLACE INTO hands VALUES (?, ?, (SELECT last_hand FROM device),"
                  " ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                  VALUES(INT(played->pupil), INT(place), INT(played->mode), BLOB(cards, HAND_BYTES),
                         INT(played->rules.top_rank), INT(played->rules.operations),
                         INT(played->rules.fractions), INT(played->level), INT(skills),
                         INT(played->attempt.outcome),
                         INT(progress ? progress_level(progress) : NO_LEVEL), INT(played->date)));
}
