/* Recognises a class or a pupil that was deleted here in another device's records, where they may
 * have another id.
 *
 * A deletion keeps a field of pupil 0, named deleted:CLASS:ID. It holds 20 bits of a checksum of
 * the name and 20 of the number, each salted with the id. They hold no text, but they confirm a
 * guess, so a number or a short name can be found by trying them all. */
#pragma once

#include "records/db/facts.h"

/* These are hashes of what counts in a name and in a number, or 0 where there is none. */
struct trace {
    uint64_t name, number;
};

struct trace trace_of_person(const struct person *person);
struct trace trace_of_class(const char *name);

struct leaver {
    int64_t id;
    int64_t class_id;              /* a class's is its own; 0 where only the id is known */
    uint32_t name_sum, number_sum; /* 0 for none */
    bool had_namesake;             /* in the class */
    /* The rest is for the reader to fill. */
    int64_t root, class_root;
    bool is_found;
};

/* Call this just before the pupil is deleted, or the class with all its pupils. */
bool leavers_note(struct db *db, int64_t id);
/* Returns them class by class, for the caller to free, or NULL for lack of memory. */
struct leaver *leavers_read(struct db *db, int *count);

/* An empty name or number is nobody's. */
bool leaver_had_name(const struct leaver *leaver, struct trace trace);
bool leaver_had_number(const struct leaver *leaver, struct trace trace);
