/* Writes rows, and adds the facts of one database to another.
 *
 * Of two rows with one key the greater stays, compared column by column, so the later counter wins.
 * Adding is therefore the same in any order, and however often it is done. */
#pragma once

#include "base/person.h"
#include "records/db/schema.h"

/* In a query, this is the counter of the change that is being made. */
#define NOW "(SELECT counter FROM device)"

/* In a query of hands, this holds for one of format 1 that no other device can have dealt alike.
 * The lesson is the same everywhere, and is passed. */
#define IS_TELLING_OLD_HAND "device < 1 << 32 AND outcome != 3"

struct counters {
    int64_t all;       /* grows by one at each change, and past that of any file that is added */
    int64_t of_roster; /* what `all` was at the latest change of who is on the device */
    int64_t first_id;  /* the device's own, to which ids of format 1 are added; 0 in that format */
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
/* Returns a file's `first_id`. For format 1 it follows from the contents, so that the same file
 * always gives the same ids, and another file others. */
int64_t facts_first_id(struct db *db);

/* Writes one row, unless the table does not admit it or has a greater one. */
bool facts_put(struct db *db, enum table table, const struct value *columns);
/* Does the same with each row of a query. */
bool facts_put_query(struct db *db, enum table table, const char *sql, const struct value *values);
/* A filter sees the row as it would be written. */
typedef bool facts_filter(void *data, sqlite3_stmt *row);
/* Does the same with the fields or the hands of a pupil, who has another id in `to`. */
void facts_copy(struct db *to, enum table table, int64_t to_pupil, struct db *from,
                int64_t from_pupil, facts_filter *is_wanted, void *data);
bool facts_have_hand(struct db *db, int64_t pupil, int64_t counter, int64_t device);
/* Removes the classes and pupils whose ids are in `gone`, with all that is theirs. */
bool facts_remove_gone(struct db *db);

/* Adds every fact that `from` has and `to` lacks, and rebuilds what follows from them. `from`
 * may have any format. If it is damaged, what is sound in it is taken. Returns false, with a fault
 * in one of the two, if anything but that damage got in the way. */
bool facts_add(struct db *to, struct db *from, bool is_damaged);
/* Works out the tallies, scores, stars, wins at the table and how much of each task is done. */
bool facts_rebuild(struct db *db);
/* No hand shows a win at the table, or the score of format 1. This copies each into a field that is
 * named for where it was earned, so that the shares of several devices add up, each of them once.
 */
bool facts_name_shares(struct db *db);
/* Makes the records those of the device with this id, whose wins are then a share of their own. */
bool facts_hand_over(struct db *db, int64_t first_id);
