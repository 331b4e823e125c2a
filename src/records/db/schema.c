#include "records/db/schema.h"

#include <stdio.h>
#include <string.h>

#include "base/person.h"
#include "base/util.h"

enum { SQL_CAPACITY = 512 };

#define OWNER "pupil INTEGER REFERENCES pupils ON DELETE CASCADE"

/* A file is recognised by the checksum of the SQL that made these tables, with their indexes and
 * triggers. So a released format never changes, not even by a space. Other tables do not count. */
static const struct {
    const char *tables;
    int64_t checksum;
} formats[FORMAT + 1] = {
    [1] = {" device classes pupils progress tallies hands files ", 8156089912},
    [2] = {" device gone classes pupils fields hands tallies files ", 13946383745},
};

static const char tables_sql[] =
    "CREATE TABLE device (id INTEGER PRIMARY KEY, counter, roster_counter, first_id, seal);"
    "CREATE TABLE gone (id INTEGER PRIMARY KEY, counter, seal);"
    "CREATE TABLE classes (id INTEGER PRIMARY KEY, counter, made, name, exports, export_date, "
    "seal);"
    "CREATE TABLE pupils (id INTEGER PRIMARY KEY, counter,"
    " class INTEGER REFERENCES classes ON DELETE CASCADE, place, number, name, seal);"
    "CREATE INDEX pupils_in_order ON pupils (class, place);"
    "CREATE TABLE fields (" OWNER ", field, counter, value, seal,"
    " PRIMARY KEY (pupil, field)) WITHOUT ROWID;"
    "CREATE TABLE hands (" OWNER ", counter, device, mode, cards, top_rank, operations, fractions,"
    " target, level, skills, outcome, points, wrong_ends, milliseconds, part, step, level_after,"
    " date, seal, PRIMARY KEY (pupil, counter, device)) WITHOUT ROWID;"
    "CREATE TABLE tallies (" OWNER " PRIMARY KEY, counter, hands, seal);"
    "CREATE TABLE files (name, content, seal);";

#define IS_NOT_GONE "?1 NOT IN (SELECT id FROM gone)"
#define HAS_OWNER "?1 IN (SELECT id FROM pupils)"

const struct table_text schema_tables[TABLE_COUNT] = {
    [TABLE_DEVICE] = {"device", DEVICE_COLUMNS, "true"},
    [TABLE_GONE] = {"gone", GONE_COLUMNS, "?1 > 0"},
    [TABLE_CLASSES] = {"classes", CLASS_COLUMNS,
                       IS_NOT_GONE " AND (SELECT count(*) FROM classes WHERE id != ?1) < 50"},
    [TABLE_PUPILS] = {"pupils", PUPIL_COLUMNS,
                      IS_NOT_GONE
                      " AND ?3 IN (SELECT id FROM classes) AND"
                      " (SELECT count(*) FROM pupils WHERE class = ?3 AND id != ?1) < 100"},
    [TABLE_FIELDS] = {"fields", FIELD_COLUMNS, HAS_OWNER},
    [TABLE_HANDS] = {"hands", HAND_COLUMNS, HAS_OWNER},
    [TABLE_TALLIES] = {"tallies", TALLY_COLUMNS, HAS_OWNER},
};
_Static_assert(CLASS_MAX == 50 && CLASS_SIZE_MAX == 100, "the conditions above hold the limits");

bool schema_create(struct db *db, int64_t first_id)
{
    char stamp[SQL_CAPACITY]; /* a pragma takes no parameters */
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             APPLICATION_ID, FORMAT);
    db_script(db, tables_sql);
    db_script(db, stamp);
    db_run(db, "INSERT INTO device VALUES (1, 0, 0, ?1, seal(1, 0, 0, ?1))", VALUES(INT(first_id)));
    /* The guests' hands belong to a pupil of no class. */
    return db_script(db, "INSERT INTO pupils VALUES (0, 0, NULL, 0, '', '',"
                         " seal(0, 0, NULL, 0, '', ''))");
}

int schema_recognise(struct db *db)
{
    int64_t format = db_number(db, "PRAGMA user_version", NULL);
    if (db_number(db, "PRAGMA application_id", NULL) != APPLICATION_ID || format < 1)
        return db_fail_as_damaged(db);
    if (format > FORMAT)
        return db_fail(db, FAULT_NEWER);
    bool is_same = db_number(db,
                             "SELECT sum(seal(type, name, sql))"
                             " FILTER (WHERE instr(?, ' ' || tbl_name || ' ')) = ?"
                             " AND count(nullif(rootpage, 0)) = count(DISTINCT nullif(rootpage, 0))"
                             " FROM sqlite_schema",
                             VALUES(TEXT(formats[format].tables), INT(formats[format].checksum)));
    /* The query is valid, so a plain error means that the file's header is damaged. */
    if (db->fault == FAULT_OTHER && sqlite3_errcode(db->handle) == SQLITE_ERROR)
        db->fault = FAULT_DAMAGE;
    return is_same && !db->fault ? (int)format : db_fail_as_damaged(db);
}

/* The scope is a table, or 1 for the whole file. */
static bool has_sound_pages(struct db *db, const char *scope)
{
    char sql[SQL_CAPACITY];
    snprintf(sql, sizeof sql, "PRAGMA integrity_check(%s)", scope);
    sqlite3_stmt *verdict = db_query(db, sql, NULL);
    const unsigned char *text = db_next_row(db, verdict) ? sqlite3_column_text(verdict, 0) : NULL;
    bool is_sound = text && strcmp((const char *)text, "ok") == 0;
    sqlite3_reset(verdict);
    return is_sound;
}

static bool has_sound_rows(struct db *db, const struct table_text *table)
{
    char sql[SQL_CAPACITY];
    snprintf(sql, sizeof sql, "SELECT 1 FROM %s WHERE seal IS NOT seal(%s) OR counter > ?",
             table->name, table->columns);
    return !db_number(db, sql, VALUES(INT(db_number(db, "SELECT counter FROM device", NULL))));
}

static bool is_sound(struct db *db, int format, enum depth depth)
{
    static const char keeps_limits[] =
        "SELECT (SELECT count(*) FROM device) = 1 AND (SELECT count(*) FROM classes) <= ?1"
        " AND NOT EXISTS (SELECT 1 FROM pupils WHERE id GROUP BY class HAVING count(*) > ?2"
        "  OR class NOT IN (SELECT id FROM classes))";
    static const char keeps_old_ids[] =
        "SELECT NOT EXISTS (SELECT 1 FROM (SELECT id FROM classes UNION ALL SELECT id FROM pupils),"
        " device WHERE id NOT BETWEEN 1 AND min(last_id, 1 << 40))";
    static const char has_own_rows[] =
        "SELECT counter BETWEEN 0 AND 1 << 53 AND first_id BETWEEN 1 AND 1 << 53"
        " AND 0 IN (SELECT id FROM pupils) AND iif(?,"
        " (SELECT total(hands) FROM tallies) = (SELECT count(*) FROM hands), true) FROM device";
    bool is_whole = depth == CHECK_WHOLE || format < FORMAT;
    if (!has_sound_pages(db, is_whole ? "1" : "sqlite_schema"))
        return false;
    for (int i = 0; i < TABLE_COUNT && format == FORMAT; i++) {
        const struct table_text *table = &schema_tables[i];
        if ((is_whole || i != TABLE_HANDS) &&
            !((is_whole || has_sound_pages(db, table->name)) && has_sound_rows(db, table)))
            return false;
    }
    return db_number(db, keeps_limits, VALUES(INT(CLASS_MAX), INT(CLASS_SIZE_MAX))) &&
           db_number(db, format == FORMAT ? has_own_rows : keeps_old_ids, VALUES(INT(is_whole)));
}

int schema_check(struct db *db, enum depth depth)
{
    int format = schema_recognise(db);
    return format && is_sound(db, format, depth) && !db->fault ? format : db_fail_as_damaged(db);
}
