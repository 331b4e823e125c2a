/* The tables, their versions, and whether a file really holds them. docs/records.md describes them.
 * Each function that returns false leaves a fault in the database. */
#pragma once

#include "records/db/db.h"

enum { APPLICATION_ID = 0x4D6B3234 }; /* "Mk24" */

struct schema {
    int version;
    const char *const *steps; /* steps[n] makes version n + 1 of version n */
};

extern const struct schema records_schema;

/* Whether it is ours, of a known version, with exactly that version's tables. It reads no rows. */
bool schema_recognise(struct db *db, const struct schema *schema);
/* In one transaction, from any earlier version or from nothing. */
bool schema_migrate(struct db *db, const struct schema *schema);
/* Empties a table and puts its rows back, whatever columns its version has. */
bool schema_refill(struct db *db, const char *table);
/* Recognises it as the records, and then reads every page. */
bool schema_check_whole(struct db *db);
