#include "records/merge/kin.h"

#define OLD_HANDS " FROM pupils JOIN hands ON pupil = id WHERE id AND " IS_TELLING_OLD_HAND

struct kin kin_begin(struct db *scratch, struct db *records)
{
    struct kin kin = {scratch};
    db_script(scratch, "CREATE TABLE IF NOT EXISTS kin (id INTEGER PRIMARY KEY, parent);"
                       "DELETE FROM kin");
    kin_add_links(&kin, records);
    kin.joined = 0;
    return kin;
}

void kin_add_links(struct kin *kin, struct db *from)
{
    sqlite3_stmt *row =
        db_query(from,
                 "SELECT substr(field, 6), substr(field, 6 + instr(substr(field, 6), ':'))"
                 " FROM fields WHERE pupil = 0 AND field GLOB 'same:*'",
                 NULL);
    while (db_next_row(from, row))
        kin_join(kin, sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1));
}

static int64_t parent_of(const struct kin *kin, int64_t id)
{
    return db_number(kin->scratch, "SELECT parent FROM kin WHERE id = ?", VALUES(INT(id)));
}

static void set_parent(const struct kin *kin, int64_t id, int64_t parent)
{
    db_run(kin->scratch, "REPLACE INTO kin VALUES (?, ?)", VALUES(INT(id), INT(parent)));
}

int64_t kin_root(const struct kin *kin, int64_t id)
{
    for (int64_t parent; (parent = parent_of(kin, id)); id = parent) {
        /* Each walk shortens the way for the next. */
        int64_t grandparent = parent_of(kin, parent);
        if (grandparent)
            set_parent(kin, id, grandparent);
    }
    return id;
}

void kin_join(struct kin *kin, int64_t a, int64_t b)
{
    int64_t first = kin_root(kin, a);
    int64_t second = kin_root(kin, b);
    if (first == second || a <= 0 || b <= 0)
        return;
    set_parent(kin, first, second);
    kin->joined++;
    if (kin->keeper)
        facts_put_query(kin->keeper, TABLE_FIELDS,
                        "SELECT 0, 'same:' || min(?1, ?2) || ':' || max(?1, ?2), 0, 1",
                        VALUES(INT(a), INT(b)));
}

void kin_join_by_old_hands(struct kin *kin, struct db *records)
{
    struct db *scratch = kin->scratch;
    db_script(scratch, "DROP TABLE IF EXISTS firsts; CREATE TABLE firsts AS"
                       " SELECT min(hands.counter) AS counter, device, pupil, class" OLD_HANDS
                       " GROUP BY pupil; CREATE INDEX firsts_in_order ON firsts (counter)");
    if (!db_number(scratch, "SELECT count(*) FROM firsts", NULL))
        return;
    sqlite3_stmt *hand =
        db_query(records, "SELECT hands.counter, device, pupil, class" OLD_HANDS, NULL);
    while (db_next_row(records, hand)) {
        sqlite3_stmt *first = db_query(
            scratch, "SELECT pupil, class FROM firsts WHERE counter = ? AND device = ?",
            VALUES(INT(sqlite3_column_int64(hand, 0)), INT(sqlite3_column_int64(hand, 1))));
        while (db_next_row(scratch, first)) {
            int joined = kin->joined;
            kin_join(kin, sqlite3_column_int64(first, 0), sqlite3_column_int64(hand, 2));
            if (kin->joined > joined)
                kin_join(kin, sqlite3_column_int64(first, 1), sqlite3_column_int64(hand, 3));
        }
    }
}
