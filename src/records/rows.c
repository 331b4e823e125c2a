#include "records/rows.h"

#include <stddef.h>
#include <string.h>

#include "base/utf8.h"

/* These widths are part of the stored format, and do not follow the game's limits. A hand is a byte
 * a card, with zeros after the last card. A comeback is a hand and then a byte for its wait. An
 * entry without cards has a target in that byte, for the comebacks after it; until then it is 24.
 */
enum { HAND_BYTES = 4, COMEBACK_BYTES = HAND_BYTES + 1, FIRST_TARGET = 24 };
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
    return hand->count >= HAND_MIN;
}

bool row_hand(sqlite3_stmt *row, int column, struct hand *hand)
{
    const unsigned char *bytes = sqlite3_column_blob(row, column);
    return bytes && sqlite3_column_bytes(row, column) == HAND_BYTES && hand_unpack(bytes, hand);
}

static void row_comebacks(sqlite3_stmt *row, int column, struct progress *progress)
{
    const unsigned char *bytes = sqlite3_column_blob(row, column);
    int count = sqlite3_column_bytes(row, column) / COMEBACK_BYTES;
    int target = FIRST_TARGET;
    for (int i = 0; bytes && i < count; i++, bytes += COMEBACK_BYTES) {
        struct comeback comeback = {.wait = bytes[HAND_BYTES], .target = target};
        if (bytes[0] == 0)
            target = bytes[HAND_BYTES];
        else if (progress->comeback_count < COMEBACK_MAX && hand_unpack(bytes, &comeback.hand))
            progress->comebacks[progress->comeback_count++] = comeback;
    }
}

/* Returns the number of entries. They must start zeroed. */
static int comebacks_pack(const struct progress *progress,
                          unsigned char entries[2 * COMEBACK_MAX][COMEBACK_BYTES])
{
    int count = 0;
    int target = FIRST_TARGET;
    for (int i = 0; i < min_int(progress->comeback_count, COMEBACK_MAX); i++) {
        const struct comeback *comeback = &progress->comebacks[i];
        if (comeback->target != target)
            entries[count++][HAND_BYTES] = (unsigned char)comeback->target;
        target = comeback->target;
        hand_pack(&comeback->hand, entries[count]);
        entries[count++][HAND_BYTES] = (unsigned char)clamp_int(comeback->wait, 0, 255);
    }
    return count;
}

_Static_assert(CHAPTER_COUNT == 12, "each chapter needs its fields below");
#define CHAPTER_FIELDS(n)                                                                 \
    {"stars" #n, offsetof(struct progress, journey.stars[(n)-1]), 0, STARS_MAX, true},    \
    {                                                                                     \
        "place" #n, offsetof(struct progress, journey.places[(n)-1]), 0, PACKED_PLACE_MAX \
    }

/* These fields are ints of struct progress. Of one that only rises, the highest value stays. */
static const struct field {
    const char *name;
    size_t offset;
    int least, most;
    bool only_rises;
} fields[] = {
    {"score", offsetof(struct progress, score), 0, SCORE_MAX, true},
    {"sprint_best", offsetof(struct progress, sprint_best), 0, SCORE_MAX, true},
    {"table_wins", offsetof(struct progress, table_wins), 0, SCORE_MAX, true},
    {"taught", offsetof(struct progress, taught), 0, 1, true},
    {"best_level", offsetof(struct progress, best_level), 1, LEVEL_COUNT, true},
    {"handedness", offsetof(struct progress, handedness), RIGHT_HANDED, LEFT_HANDED},
    {"own_cards", offsetof(struct progress, rules.codes[OWN_CARDS]), 0, OWN_RULE_MOST},
    {"own_ranks", offsetof(struct progress, rules.codes[OWN_RANKS]), 0, OWN_RULE_MOST},
    {"own_operators", offsetof(struct progress, rules.codes[OWN_OPERATORS]), 0, OWN_RULE_MOST},
    {"own_target", offsetof(struct progress, rules.codes[OWN_TARGET]), 0, OWN_RULE_MOST},
    {"own_fractions", offsetof(struct progress, rules.codes[OWN_FRACTIONS]), 0, OWN_RULE_MOST},
    {"own_negatives", offsetof(struct progress, rules.codes[OWN_NEGATIVES]), 0, OWN_RULE_MOST},
    {"own_deals", offsetof(struct progress, rules.codes[OWN_DEALS]), 0, OWN_RULE_MOST},
    {"rung", offsetof(struct progress, ladder.rung), 0, LADDER_RUNGS - 1},
    {"stride", offsetof(struct progress, ladder.stride), 1, LADDER_FIRST_STRIDE},
    {"fixed_level", offsetof(struct progress, fixed_level), 0, LEVEL_COUNT},
    {"played_level", offsetof(struct progress, played_level), 1, LEVEL_COUNT},
    {"animal", offsetof(struct progress, animal), 1, ANIMAL_COUNT},
    {"last_chapter", offsetof(struct progress, journey.last), 0, CHAPTER_COUNT - 1},
    {"task_done", offsetof(struct progress, task.done), 0, TASK_GOAL_MAX},
    {"had_turn", offsetof(struct progress, had_turn), 0, 1},
    CHAPTER_FIELDS(1),
    CHAPTER_FIELDS(2),
    CHAPTER_FIELDS(3),
    CHAPTER_FIELDS(4),
    CHAPTER_FIELDS(5),
    CHAPTER_FIELDS(6),
    CHAPTER_FIELDS(7),
    CHAPTER_FIELDS(8),
    CHAPTER_FIELDS(9),
    CHAPTER_FIELDS(10),
    CHAPTER_FIELDS(11),
    CHAPTER_FIELDS(12),
};

static int *field_of(struct progress *progress, const struct field *field)
{
    return (void *)((char *)progress + field->offset);
}

static struct progress read_progress(struct db *db, int64_t pupil)
{
    struct progress progress = progress_start();
    struct task task = {0};
    sqlite3_stmt *row =
        db_query(db, "SELECT field, value FROM fields WHERE pupil = ?", VALUES(INT(pupil)));
    while (db_next_row(db, row)) {
        const char *name = (const char *)sqlite3_column_text(row, 0);
        const struct field *field = fields;
        /* This runs for every field of 5,000 pupils, and the first letter settles most tries. */
        while (name && field < fields + LENGTH(fields) &&
               (*name != *field->name || strcmp(name, field->name) != 0))
            field++;
        if (name && field < fields + LENGTH(fields))
            *field_of(&progress, field) = row_int(row, 1, field->least, field->most);
        else if (name && strcmp(name, "comebacks") == 0)
            row_comebacks(row, 1, &progress);
        else if (name && strcmp(name, "task") == 0)
            task = task_parse((const char *)sqlite3_column_text(row, 1));
    }
    task.done = min_int(progress.task.done, task.goal);
    progress.task = task;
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

bool rows_write_progress(struct db *db, int64_t pupil, const struct progress *progress)
{
    unsigned char comebacks[2 * COMEBACK_MAX][COMEBACK_BYTES] = {0};
    int count = comebacks_pack(progress, comebacks);
    struct progress stored = read_progress(db, pupil);
    struct progress now = *progress;
    /* A merge may have brought another task, or more hands of this one, since the caller's copy. */
    if (now.task.id != stored.task.id || now.task.done < stored.task.done)
        now.task = stored.task;
    /* Only a change is written, so a default never outranks a choice on another device. With the
     * counter 0, the highest value stays, whenever and wherever it was written. */
    for (const struct field *field = fields; field < fields + LENGTH(fields); field++) {
        int value = *field_of(&now, field);
        if (value >= field->least && value != *field_of(&stored, field))
            facts_put_query(
                db, TABLE_FIELDS, "SELECT ?, ?, iif(?, 0, " NOW "), ?",
                VALUES(INT(pupil), TEXT(field->name), INT(field->only_rises), INT(value)));
    }
    if (count || stored.comeback_count)
        rows_write_field(db, pupil, "comebacks", BLOB(comebacks, count * COMEBACK_BYTES));
    return !db->fault;
}

bool rows_write_task(struct db *db, int64_t pupil, const struct task *task)
{
    rows_write_field(db, pupil, "task", TEXT(task->id ? task_text(task).text : ""));
    rows_write_field(db, pupil, "task_done", INT(0));
    struct progress progress = read_progress(db, pupil);
    progress_set_task(&progress, task);
    return rows_write_progress(db, pupil, &progress);
}

bool rows_write_hand(struct db *db, int64_t device, const struct played *played, unsigned skills,
                     const struct progress *progress)
{
    unsigned char cards[HAND_BYTES];
    hand_pack(&played->hand, cards);
    const struct rules *rules = &played->rules;
    const struct attempt *attempt = &played->attempt;
    if (progress) {
        /* The points count even if the caller's score is out of date. */
        struct progress after = *progress;
        int points = played->mode == MODE_PRACTICE ? attempt->points : 0;
        after.score = max_int(after.score, read_progress(db, played->pupil).score + points);
        rows_write_progress(db, played->pupil, &after);
    }
    facts_put_query(
        db, TABLE_TALLIES,
        "SELECT ?1, " NOW
        ", 1 + ifnull(max(hands), 0) FROM tallies WHERE pupil = ?1 AND " SOUND(TALLY_COLUMNS),
        VALUES(INT(played->pupil)));
    return facts_put(db, TABLE_HANDS,
                     VALUES(INT(played->pupil), INT(db_number(db, "SELECT " NOW, NULL)),
                            INT(device), INT(played->mode), BLOB(cards, HAND_BYTES),
                            INT(rules->top_rank), INT(rules->operations), INT(rules->fractions),
                            INT(rules->target), INT(played->level), INT(skills),
                            INT(attempt->outcome), INT(attempt->points), INT(attempt->wrong_ends),
                            INT(attempt->milliseconds), INT(played->part), INT(played->step),
                            INT(progress ? progress_level_played(progress) : NO_LEVEL),
                            INT(played->date)));
}
