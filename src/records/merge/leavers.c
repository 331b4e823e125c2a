#include "records/merge/leavers.h"

#include <stdlib.h>

#include "records/likeness.h"
#include "records/rows.h"

/* The sums, and how they are made, are part of the stored format. */
enum { SUM_BITS = 20, SUM_MAX = (1 << SUM_BITS) - 1 };

static uint64_t hash_of(const char *text)
{
    uint64_t hash = 0;
    for (; *text; text++)
        hash = checksum_add(hash, (unsigned char)*text);
    return hash;
}

static uint32_t sum_of(uint64_t hash, int64_t salt)
{
    return hash ? 1 + (uint32_t)(checksum_add(checksum_add(hash, (uint64_t)salt), 0) % SUM_MAX) : 0;
}

struct trace trace_of_person(const struct person *person)
{
    return (struct trace){hash_of(name_loose_key(person->name).text),
                          hash_of(number_key(person->number))};
}

struct trace trace_of_class(const char *name)
{
    struct phrase key = class_key(name);
    return (struct trace){hash_of(key.text[0] ? key.text : name)};
}

bool leaver_had_name(const struct leaver *leaver, struct trace trace)
{
    return leaver->name_sum && leaver->name_sum == sum_of(trace.name, leaver->id);
}

bool leaver_had_number(const struct leaver *leaver, struct trace trace)
{
    return leaver->number_sum && leaver->number_sum == sum_of(trace.number, leaver->id);
}

static void note(struct db *db, int64_t class_id, int64_t id, struct trace trace, bool has_namesake)
{
    int64_t sums = sum_of(trace.name, id) | (int64_t)sum_of(trace.number, id) << SUM_BITS |
                   (int64_t)has_namesake << 2 * SUM_BITS;
    facts_put_query(db, TABLE_FIELDS, "SELECT 0, 'deleted:' || ? || ':' || ?, 0, ?",
                    VALUES(INT(class_id), INT(id), INT(sums)));
}

bool leavers_note(struct db *db, int64_t id)
{
    int64_t class_id =
        db_number(db, "SELECT ifnull(max(class), ?1) FROM pupils WHERE id = ?1", VALUES(INT(id)));
    int64_t ids[CLASS_SIZE_MAX];
    struct trace traces[CLASS_SIZE_MAX];
    struct person person;
    int count = 0;
    sqlite3_stmt *row =
        db_query(db, "SELECT id, number, name FROM pupils WHERE class = ?", VALUES(INT(class_id)));
    while (db_next_row(db, row) && count < CLASS_SIZE_MAX) {
        row_text(row, 1, person.number, NUMBER_LIMIT);
        row_text(row, 2, person.name, NAME_LIMIT);
        ids[count] = sqlite3_column_int64(row, 0);
        traces[count++] = trace_of_person(&person);
    }
    for (int i = 0; i < count; i++) {
        bool has_namesake = false;
        for (int k = 0; k < count; k++)
            has_namesake |= k != i && traces[i].name && traces[k].name == traces[i].name;
        if (id == class_id || id == ids[i])
            note(db, class_id, ids[i], traces[i], has_namesake);
    }
    row = db_query(db, "SELECT name FROM classes WHERE id = ?", VALUES(INT(id)));
    while (db_next_row(db, row)) {
        row_text(row, 0, person.name, NAME_LIMIT);
        note(db, id, id, trace_of_class(person.name), false);
    }
    return !db->fault;
}

#define LEAVERS                                                                       \
    "SELECT substr(field, 9 + instr(substr(field, 9), ':')), substr(field, 9), value" \
    " FROM fields WHERE pupil = 0 AND field GLOB 'deleted:*' UNION ALL SELECT id, 0, 0 FROM gone"

struct leaver *leavers_read(struct db *db, int *count)
{
    int room = (int)db_number(db, "SELECT count(*) FROM (" LEAVERS ")", NULL);
    struct leaver *leavers = calloc((size_t)room + 1, sizeof *leavers);
    sqlite3_stmt *row = db_query(db, LEAVERS, NULL);
    for (*count = 0; leavers && db_next_row(db, row) && *count < room; ++*count) {
        uint64_t sums = (uint64_t)sqlite3_column_int64(row, 2);
        leavers[*count] =
            (struct leaver){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1),
                            sums & SUM_MAX, sums >> SUM_BITS & SUM_MAX, sums >> 2 * SUM_BITS & 1};
    }
    return leavers;
}
