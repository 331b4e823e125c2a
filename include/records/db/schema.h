/* Defines the tables of each format, and checks that a file holds them. docs/development/records.md
 * describes the tables. A function that returns false or 0 leaves a fault in the database. */
#pragma once

#include "records/db/db.h"

enum { APPLICATION_ID = 0x4D6B3234 }; /* "Mk24" */
enum { FORMAT = 2 };

/* Each list has the key, then the counter, and then the rest. Every row ends with one more column,
 * `seal`, which is the checksum of these. */
#define DEVICE_COLUMNS "id, counter, roster_counter, first_id"
#define GONE_COLUMNS "id, counter"
#define CLASS_COLUMNS "id, counter, made, name, exports, export_date"
#define PUPIL_COLUMNS "id, counter, class, place, number, name"
#define FIELD_COLUMNS "pupil, field, counter, value"
#define HAND_COLUMNS                                                                       \
    "pupil, counter, device, mode, cards, top_rank, operations, fractions, target, level," \
    " skills, outcome, points, wrong_ends, milliseconds, part, step, level_after, date"
/* A tally counts a pupil's hands, so that one which has gone missing is noticed. */
#define TALLY_COLUMNS "pupil, counter, hands"

/* In a query this is true of a row that matches its seal. Any other row makes it fail as damage. */
#define SOUND(columns) "sound(seal IS seal(" columns "))"

/* Facts are the tables from TABLE_GONE to TABLE_HANDS, and each comes after those it refers to. */
enum table {
    TABLE_DEVICE,
    TABLE_GONE,
    TABLE_CLASSES,
    TABLE_PUPILS,
    TABLE_FIELDS,
    TABLE_HANDS,
    TABLE_TALLIES,
    TABLE_COUNT
};

extern const struct table_text {
    const char *name, *columns;
    const char *admits; /* the condition on which a row, given as ?1, ?2 and so on, may be added */
} schema_tables[TABLE_COUNT];

/* Makes the tables in an empty database. A format 1 id that is added later has `first_id` added. */
bool schema_create(struct db *db, int64_t first_id);
/* Returns the format of a file that is ours and has that format's tables. It reads no rows. */
int schema_recognise(struct db *db);

enum depth { CHECK_ALL_BUT_HANDS, CHECK_WHOLE };
/* Recognises the file, and checks its pages and its rows. An older format is checked whole. */
int schema_check(struct db *db, enum depth depth);
