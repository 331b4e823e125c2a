/* Defines the tables and their versions, and checks that a file holds them. docs/records.md
 * describes the tables. A function that returns false leaves a fault in the database. */
#pragma once

#include "records/db/db.h"

enum { APPLICATION_ID = 0x4D6B3234 }; /* "Mk24" */

struct schema {
    int version;
    const char *const *steps; /* steps[n] turns version n into version n + 1 */
};

extern const struct schema records_schema;

/* Checks that the file is ours and has exactly the tables of a known version. It reads no rows. */
bool schema_recognise(struct db *db, const struct schema *schema);
/* Brings an older or empty database up to the schema's version, in one transaction. */
bool schema_migrate(struct db *db, const struct schema *schema);
/* Empties a table and puts its rows back, whatever columns its version has. */
bool schema_refill(struct db *db, const char *table);
/* Recognises the file as the records, and then checks every page. */
bool schema_check_whole(struct db *db);
