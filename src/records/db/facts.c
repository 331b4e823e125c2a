#include "records/db/facts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "game/outcome.h"

enum { SQL_CAPACITY = 1536, MARKS_CAPACITY = 160 };

#define OLD_FIELD(table, field, counter, column) \
    "SELECT ?1 + pupil, '" field "', " counter ", " column " FROM " table
#define OR " UNION ALL "

/* These queries give the facts of a format 1 file. Its ids count from 1 on every device, so they
 * are moved to the random ?1. Its rows all take the counter ?2. Its hands name no device, so each
 * gets one from its own contents, by which it is known again in any other copy of that file. */
/* clang-format off */
static const char *const facts_of_format_1[TABLE_COUNT] = {
    [TABLE_CLASSES] = "SELECT ?1 + id, ?2, 0, name, exports, export_date FROM classes",
    [TABLE_PUPILS] = "SELECT ?1 + id, ?2, ?1 + class, place, number, name FROM pupils",
    [TABLE_FIELDS] =
        OLD_FIELD("progress", "migrated_score", "0", "score") OR
        OLD_FIELD("progress", "sprint_best", "0", "sprint_best") OR
        OLD_FIELD("progress", "taught", "0", "taught") OR
        OLD_FIELD("progress", "rung", "?2", "rung") OR
        OLD_FIELD("progress", "stride", "?2", "stride") OR
        OLD_FIELD("progress", "fixed_level", "?2", "fixed_level") OR
        OLD_FIELD("progress", "comebacks", "?2", "comebacks") OR
        OLD_FIELD("tallies", "exported_hands", "?2", "exported_hands") OR
        OLD_FIELD("tallies", "exported_alone", "?2", "exported_alone") OR
        OLD_FIELD("tallies", "exported_helped", "?2", "exported_helped") OR
        OLD_FIELD("tallies", "exported_missed", "?2", "exported_missed"),
    [TABLE_HANDS] =
        "SELECT iif(pupil, ?1 + pupil, 0), counter, seal(pupil, place, cards, outcome, date), mode,"
        " cards, top_rank, operations, fractions, 24, level, skills, outcome, 0, 0, 0, 0, 0,"
        " level_after, date FROM hands WHERE counter BETWEEN 0 AND 1 << 40",
};
/* clang-format on */

static bool is_of_format_1(struct db *db)
{
    return db_number(db, "PRAGMA user_version", NULL) == 1;
}

struct counters facts_counters(struct db *db)
{
    struct counters counters = {0};
    /* No counter of today's format is -1, so a new backup is due in place of an old one. */
    sqlite3_stmt *row = db_query(
        db,
        is_of_format_1(db)
            ? "SELECT changes, -1, 0 FROM device WHERE changes BETWEEN 0 AND 1 << 40"
            : "SELECT counter, roster_counter, first_id FROM device WHERE " SOUND(DEVICE_COLUMNS),
        NULL);
    if (db_next_row(db, row))
        counters = (struct counters){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1),
                                     sqlite3_column_int64(row, 2)};
    else
        db_fail_as_damaged(db);
    sqlite3_reset(row);
    return counters;
}

void facts_device_name(struct db *db, char name[NAME_LIMIT + 1])
{
    /* These spell no word, and none is mistaken for another. */
    static const char signs[] = "23456789BCDFGHJKMNPQRSTVWXZ";
    enum { SIGN_COUNT = sizeof signs - 1, CODE_LENGTH = 4 };
    memset(name, 0, NAME_LIMIT + 1);
    if (is_of_format_1(db))
        return;
    char code[CODE_LENGTH + 1] = "";
    uint64_t bits = (uint64_t)facts_counters(db).first_id;
    for (int i = 0; i < CODE_LENGTH; i++, bits /= SIGN_COUNT)
        code[i] = signs[bits % SIGN_COUNT];
    sqlite3_stmt *row =
        db_query(db, "SELECT value FROM fields WHERE pupil = 0 AND field = 'device_name'", NULL);
    const char *chosen = db_next_row(db, row) ? (const char *)sqlite3_column_text(row, 0) : NULL;
    if (chosen && chosen[0])
        snprintf(name, NAME_LIMIT + 1, "%s", chosen);
    else
        snprintf(name, NAME_LIMIT + 1, "make24-%s", code);
    sqlite3_reset(row);
    utf8_make_printable(name);
}

int64_t facts_tick(struct db *db, int64_t past, bool is_of_roster)
{
    struct counters old = facts_counters(db);
    int64_t now = 1 + (old.all > past ? old.all : past);
    facts_put(db, TABLE_DEVICE,
              VALUES(INT(1), INT(now), INT(is_of_roster ? now : old.of_roster), INT(old.first_id)));
    return now;
}

/* SQLite stores such a number in six bytes. */
static int64_t id_of_bits(uint64_t bits)
{
    return (int64_t)(bits >> 18 | UINT64_C(1) << 32);
}

int64_t facts_random_id(void)
{
    uint64_t bits;
    arc4random_buf(&bits, sizeof bits);
    return id_of_bits(bits);
}

int64_t facts_first_id(struct db *db)
{
    if (!is_of_format_1(db))
        return facts_counters(db).first_id;
    int64_t sum = db_number(db,
                            "SELECT sum(part) FROM (SELECT seal(changes) AS part FROM device"
                            " UNION ALL SELECT seal(id, name) FROM classes"
                            " UNION ALL SELECT seal(id, class, number, name) FROM pupils"
                            " UNION ALL SELECT seal(pupil, score) FROM progress"
                            " UNION ALL SELECT seal(pupil, counter, cards, date) FROM hands)",
                            NULL);
    return id_of_bits((uint64_t)sum * UINT64_C(0x9E3779B97F4A7C15));
}

static sqlite3_stmt *statement_to_put(struct db *db, enum table table, const struct value *values)
{
    const struct table_text *text = &schema_tables[table];
    char marks[MARKS_CAPACITY] = "?1";
    int length = 2;
    int count = 1;
    for (const char *comma = text->columns; (comma = strchr(comma + 1, ','));)
        length += snprintf(marks + length, sizeof marks - (size_t)length, ", ?%d", ++count);
    char sql[SQL_CAPACITY];
    snprintf(sql, sizeof sql,
             "INSERT INTO %s SELECT %s, seal(%s) WHERE %s ON CONFLICT DO UPDATE"
             " SET (%s, seal) = (%s, excluded.seal) WHERE (%s) > (%s)",
             text->name, marks, marks, text->admits, text->columns, marks, marks, text->columns);
    return db_query(db, sql, values);
}

bool facts_put(struct db *db, enum table table, const struct value *columns)
{
    db_next_row(db, statement_to_put(db, table, columns));
    return !db->fault;
}

/* Only damage puts a NULL in a row, apart from the guests' own, which every database has. */
static void put_rows(struct db *to, enum table table, struct db *from, sqlite3_stmt *rows,
                     facts_filter *is_wanted, void *data)
{
    sqlite3_stmt *put = statement_to_put(to, table, NULL);
    while (!to->fault && db_next_row(from, rows)) {
        if (is_wanted && !is_wanted(data, rows))
            continue;
        bool is_complete = true;
        sqlite3_reset(put);
        for (int i = 0; i < sqlite3_column_count(rows); i++) {
            is_complete = is_complete && sqlite3_column_type(rows, i) != SQLITE_NULL;
            db_note(to, sqlite3_bind_value(put, i + 1, sqlite3_column_value(rows, i)));
        }
        if (is_complete)
            db_next_row(to, put);
    }
    sqlite3_reset(rows);
}

bool facts_put_query(struct db *db, enum table table, const char *sql, const struct value *values)
{
    put_rows(db, table, db, db_query(db, sql, values), NULL, NULL);
    return !db->fault;
}

void facts_copy(struct db *to, enum table table, int64_t to_pupil, struct db *from,
                int64_t from_pupil, facts_filter *is_wanted, void *data)
{
    const struct table_text *text = &schema_tables[table];
    char sql[SQL_CAPACITY];
    snprintf(sql, sizeof sql, "SELECT ?%s FROM %s WHERE pupil = ?", strchr(text->columns, ','),
             text->name);
    put_rows(to, table, from, db_query(from, sql, VALUES(INT(to_pupil), INT(from_pupil))),
             is_wanted, data);
}

bool facts_have_hand(struct db *db, int64_t pupil, int64_t counter, int64_t device)
{
    return db_number(db, "SELECT 1 FROM hands WHERE pupil = ? AND counter = ? AND device = ?",
                     VALUES(INT(pupil), INT(counter), INT(device)));
}

bool facts_remove_gone(struct db *db)
{
    /* Pupils go one at a time, since SQLite keeps in memory what it needs to undo a statement. */
    while (db_number(db,
                     "DELETE FROM pupils WHERE id = (SELECT id FROM pupils WHERE id"
                     " AND (id IN (SELECT id FROM gone) OR class IN (SELECT id FROM gone)))"
                     " RETURNING 1",
                     NULL))
        continue;
    return db_run(db, "DELETE FROM classes WHERE id IN (SELECT id FROM gone)", NULL);
}

/* A scan ends at the first page that is damaged, so a second scan comes from the other end. */
static void add_rows(struct db *to, enum table table, struct db *from, const char *sql,
                     const struct value *values, bool is_damaged)
{
    for (int pass = 0; pass <= is_damaged && !from->fault; pass++) {
        db_script(from, pass ? "PRAGMA reverse_unordered_selects = ON"
                             : "PRAGMA reverse_unordered_selects = OFF");
        put_rows(to, table, from, db_query(from, sql, values), NULL, NULL);
        if (is_damaged && from->fault == FAULT_DAMAGE)
            from->fault = FAULT_NONE;
    }
}

bool facts_add(struct db *to, struct db *from, bool is_damaged)
{
    bool is_old = is_of_format_1(from);
    int64_t counter = facts_counters(from).all;
    if (is_damaged && from->fault == FAULT_DAMAGE)
        from->fault = FAULT_NONE;
    /* Format 1 has no seals, so a row of a damaged file gives way to the same row of any other. */
    const struct value *values =
        VALUES(INT(facts_counters(to).first_id), INT(is_damaged ? 0 : counter));
    for (enum table table = TABLE_GONE; table <= TABLE_HANDS; table++) {
        const struct table_text *text = &schema_tables[table];
        char sql[SQL_CAPACITY];
        snprintf(sql, sizeof sql, "SELECT %s FROM %s WHERE seal IS seal(%s)", text->columns,
                 text->name, text->columns);
        if (!is_old || facts_of_format_1[table])
            add_rows(to, table, from, is_old ? facts_of_format_1[table] : sql, values, is_damaged);
        if (table == TABLE_GONE)
            facts_remove_gone(to);
        /* Damage may have taken the file's own counter. */
        snprintf(sql, sizeof sql, "SELECT max(?, ifnull(max(counter), 0)) FROM %s", text->name);
        counter = db_number(to, sql, VALUES(INT(counter)));
    }
    facts_tick(to, counter, true);
    return facts_rebuild(to) && !from->fault;
}

_Static_assert(OUTCOME_PASSED == 3, "IS_TELLING_OLD_HAND holds the number");

#define TOTAL(pupil, pattern)                                                       \
    "(SELECT CAST(total(value) AS INTEGER) FROM fields WHERE pupil = " pupil " AND" \
    " field GLOB " pattern ")"

/* clang-format off */
bool facts_name_shares(struct db *db)
{
    /* The wins that are in no other share were won on this device. */
    facts_put_query(db, TABLE_FIELDS,
                    "SELECT owner, share, 0, wins - " TOTAL("owner", "'table_wins:*'") " + "
                    TOTAL("owner", "share") " AS own FROM (SELECT pupil AS owner, value AS wins,"
                    " 'table_wins:' || (first_id + pupil) AS share FROM fields, device"
                    " WHERE field = 'table_wins') WHERE own > 0", NULL);
    /* A device of format 1 has no id, but a pupil's first hand on it is the same in all its files. */
    return facts_put_query(db, TABLE_FIELDS,
                           "SELECT pupil, 'migrated_score:' || ifnull((SELECT device FROM hands"
                           " WHERE pupil = own.pupil AND " IS_TELLING_OLD_HAND " ORDER BY counter),"
                           " 0), 0, value FROM fields AS own WHERE field = 'migrated_score' AND value"
                           " AND NOT " TOTAL("own.pupil", "'migrated_score:*'"), NULL);
}

bool facts_hand_over(struct db *db, int64_t first_id)
{
    return facts_name_shares(db) &&
           db_run(db, "UPDATE device SET first_id = ?1, seal = seal(id, counter, roster_counter, ?1)",
                  VALUES(INT(first_id)));
}

static const char scores_sql[] =
    "SELECT id, 'score', 0, CAST((SELECT total(points) FROM hands WHERE pupil = id AND mode = ?)"
    " + max(" TOTAL("id", "'migrated_score'") ", " TOTAL("id", "'migrated_score:*'") ") AS INTEGER)"
    " AS score FROM pupils WHERE id AND score";
static const char table_wins_sql[] =
    "SELECT id, 'table_wins', 0, " TOTAL("id", "'table_wins:*'") " AS wins FROM pupils"
    " WHERE id AND wins";
/* clang-format on */

bool facts_rebuild(struct db *db)
{
    db_run(db, "DELETE FROM tallies", NULL);
    facts_put_query(db, TABLE_TALLIES, "SELECT pupil, max(counter), count(*) FROM hands GROUP BY 1",
                    NULL);
    facts_put_query(db, TABLE_FIELDS, scores_sql, VALUES(INT(MODE_PRACTICE)));
    facts_put_query(db, TABLE_FIELDS, table_wins_sql, NULL);
    facts_put_query(db, TABLE_FIELDS,
                    "SELECT pupil, 'stars' || (part & 255), 0, max(points) FROM hands"
                    " WHERE mode = ? AND points AND pupil GROUP BY 1, 2",
                    VALUES(INT(MODE_JOURNEY)));
    /* A task's text begins with its id, and a hand that counted toward it has that in its part. */
    facts_put_query(db, TABLE_FIELDS,
                    "SELECT pupil, 'task_done', " NOW ", (SELECT count(*) FROM hands WHERE pupil ="
                    " fields.pupil AND mode IN (?, ?) AND part >> 8 = CAST(value AS INTEGER))"
                    " FROM fields WHERE field = 'task' AND CAST(value AS INTEGER)",
                    VALUES(INT(MODE_PRACTICE), INT(MODE_JOURNEY)));
    return !db->fault;
}
