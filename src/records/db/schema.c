#include "records/db/schema.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "records/db/limits.h"

/* A released step never changes, not even by a space, because files are recognised by its text. */
static const char *const steps[] = {
    "CREATE TABLE device (last_id INTEGER NOT NULL, last_hand INTEGER NOT NULL,"
    " changes INTEGER NOT NULL, roll_changes INTEGER NOT NULL);"
    "INSERT INTO device VALUES (0, 0, 0, 0);"

    "CREATE TABLE classes (id INTEGER PRIMARY KEY,"
    " exports INTEGER NOT NULL DEFAULT 0, export_date INTEGER NOT NULL DEFAULT 0,"
    " mark TEXT AS ('{#' || id || '.0.' || length(CAST(name AS BLOB)) || '}') STORED,"
    " name TEXT NOT NULL);"

    "CREATE TABLE pupils (id INTEGER PRIMARY KEY, class INTEGER NOT NULL, place INTEGER NOT NULL,"
    " mark TEXT AS ('{#' || class || '.' || id || '.' || length(CAST(number || name AS BLOB))"
    " || '}') STORED, number TEXT NOT NULL, name TEXT NOT NULL);"
    "CREATE INDEX pupils_in_order ON pupils (class, place);"

    "CREATE TABLE progress (pupil INTEGER PRIMARY KEY, score INTEGER NOT NULL,"
    " rung INTEGER NOT NULL, stride INTEGER NOT NULL, fixed_level INTEGER NOT NULL,"
    " sprint_best INTEGER NOT NULL, taught INTEGER NOT NULL, comebacks BLOB NOT NULL);"

    "CREATE TABLE tallies (pupil INTEGER PRIMARY KEY, hands INTEGER NOT NULL,"
    " alone INTEGER NOT NULL, helped INTEGER NOT NULL, missed INTEGER NOT NULL,"
    " exported_hands INTEGER NOT NULL DEFAULT 0, exported_alone INTEGER NOT NULL DEFAULT 0,"
    " exported_helped INTEGER NOT NULL DEFAULT 0, exported_missed INTEGER NOT NULL DEFAULT 0,"
    " latest BLOB NOT NULL, last_date INTEGER NOT NULL);"

    "CREATE TABLE hands (pupil INTEGER NOT NULL, place INTEGER NOT NULL, counter INTEGER NOT NULL,"
    " mode INTEGER NOT NULL, cards BLOB NOT NULL, top_rank INTEGER NOT NULL,"
    " operations INTEGER NOT NULL, fractions INTEGER NOT NULL, level INTEGER NOT NULL,"
    " skills INTEGER NOT NULL, outcome INTEGER NOT NULL, level_after INTEGER NOT NULL,"
    " date INTEGER NOT NULL, PRIMARY KEY (pupil, place)) WITHOUT ROWID;"
    "CREATE INDEX misses ON hands (pupil, place) WHERE outcome IN (1, 2);"

    "CREATE TABLE files (name TEXT NOT NULL, content BLOB NOT NULL);",
};

const struct schema records_schema = {LENGTH(steps), steps};

static int64_t version_of(struct db *db)
{
    return db_number(db, "PRAGMA user_version", NULL);
}

bool schema_migrate(struct db *db, const struct schema *schema)
{
    int64_t version = version_of(db);
    if (version >= schema->version)
        return !db->fault;
    db_script(db, "BEGIN IMMEDIATE");
    for (; version < schema->version; version++)
        db_script(db, schema->steps[version]);
    char stamp[96]; /* a pragma takes no parameters */
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             APPLICATION_ID, schema->version);
    db_script(db, stamp);
    return db_end(db, true);
}

static const char *text_of(sqlite3_stmt *row)
{
    const unsigned char *text = sqlite3_column_text(row, 0);
    return text ? (const char *)text : "";
}

bool schema_refill(struct db *db, const char *table)
{
    /* table_info leaves out the generated columns, which cannot be inserted. */
    sqlite3_stmt *row = db_query(db,
                                 "SELECT printf('CREATE TEMP TABLE kept AS SELECT %s FROM %s;"
                                 " DELETE FROM %s; INSERT INTO %s SELECT * FROM kept;"
                                 " DROP TABLE kept', group_concat(name), ?1, ?1, ?1)"
                                 " FROM pragma_table_info(?1)",
                                 VALUES(TEXT(table)));
    char *script = db_next_row(db, row) ? strdup(text_of(row)) : NULL;
    sqlite3_reset(row);
    bool is_refilled = script ? db_script(db, script) : db_fail(db, FAULT_OTHER);
    free(script);
    return is_refilled;
}

static bool has_same_tables(struct db *db, struct db *model)
{
    static const char sql[] =
        "SELECT type || name || tbl_name || sql FROM sqlite_schema ORDER BY name";
    sqlite3_stmt *found = db_query(db, sql, NULL);
    /* The query is valid, so a plain error means that the file's header is damaged. */
    if (db->fault == FAULT_OTHER && sqlite3_errcode(db->handle) == SQLITE_ERROR)
        db->fault = FAULT_DAMAGE;
    sqlite3_stmt *wanted = db_query(model, sql, NULL);
    bool is_same = true;
    while (is_same && db_next_row(model, wanted))
        is_same = db_next_row(db, found) && strcmp(text_of(found), text_of(wanted)) == 0;
    is_same = is_same && !db_next_row(db, found);
    sqlite3_reset(found);
    return is_same;
}

bool schema_recognise(struct db *db, const struct schema *schema)
{
    int64_t version = version_of(db);
    if (db_number(db, "PRAGMA application_id", NULL) != APPLICATION_ID || version < 1)
        return db_fail_as_damaged(db);
    if (version > schema->version)
        return db_fail(db, FAULT_NEWER);
    struct db model;
    db_open(&model, "", DB_MEMORY);
    schema_migrate(&model, &(struct schema){(int)version, schema->steps});
    bool is_same = has_same_tables(db, &model);
    if (db_close(&model))
        return db_fail(db, FAULT_OTHER);
    return is_same ? !db->fault : db_fail_as_damaged(db);
}

bool schema_check_whole(struct db *db)
{
    static const char keeps_limits[] =
        "SELECT (SELECT count(*) FROM device) = 1 AND (SELECT count(*) FROM classes) <= ?1"
        " AND NOT EXISTS (SELECT 1 FROM pupils GROUP BY class HAVING count(*) > ?2"
        "  OR class NOT IN (SELECT id FROM classes))"
        " AND NOT EXISTS (SELECT 1 FROM (SELECT id FROM classes UNION ALL SELECT id FROM pupils),"
        "  device WHERE id NOT BETWEEN 1 AND last_id)"
        " AND (SELECT typeof(last_id) = 'integer' AND last_id BETWEEN 0 AND 1 << 53 FROM device)";
    if (!schema_recognise(db, &records_schema))
        return false;
    sqlite3_stmt *verdict = db_query(db, "PRAGMA integrity_check(1)", NULL);
    bool is_whole = db_next_row(db, verdict) && strcmp(text_of(verdict), "ok") == 0;
    sqlite3_reset(verdict);
    if (is_whole && db_number(db, keeps_limits, VALUES(INT(CLASS_MAX), INT(CLASS_SIZE_MAX))))
        return true;
    return db_fail_as_damaged(db);
}
