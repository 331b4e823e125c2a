/* Writes rows, and adds the facts of one database to another.
 *
 * Of two rows with one key the greater stays, compared column by column, so the later counter wins.
 * Adding is therefore the same in any order, and however often it is done. */
#pragma once

#include "base/person.h"
#include "records/db/schema.h"

/* In a query, this is the counter of the change that is being made. */
#define NOW "(SELECT counter FROM device)"

struct counters {
    int64_t all;       /* grows by one at each change, and past that of any file that is added */
    int64_t of_roster; /* what `all` was at the latest change of who is on the device */
    int64_t first_id;  /* what is added to the ids of format 1, or 0 in a file of that format */
};

/* Reads a file of any format. */
struct counters facts_counters(struct db *db);
/* Gives the name that the teacher chose, or else one that follows from `first_id`, so that no write
 * is needed to have one. A file of format 1 has an empty name. */
void facts_device_name(struct db *db, char name[NAME_LIMIT + 1]);
/* Begins a change, and returns its counter, which is above `past`. It writes a row at most once. */
int64_t facts_tick(struct db *db, int64_t past, bool is_of_roster);
/* Returns a random id, with room after it for as many consecutive ids as can ever be needed. */
int64_t facts_random_id(void);

/* Writes one row, unless the table does not admit it or has a greater one. */
bool facts_put(struct db *db, enum table table, const struct value *columns);
/* Does the same with each row of a query. */
bool facts_put_query(struct db *db, enum table table, const char *sql, const struct value *values);
/* Removes the classes and pupils whose ids are in `gone`, with all that is theirs. */
bool facts_remove_gone(struct db *db);

/* Adds every fact that `from` has and `to` lacks, and rebuilds tallies, scores and stars. `from`
 * may have any format. If it is damaged, what is sound in it is taken. Returns false, with a fault
 * in one of the two, if anything but that damage got in the way. */
bool facts_add(struct db *to, struct db *from, bool is_damaged);
