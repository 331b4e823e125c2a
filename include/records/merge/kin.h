/* Knows which ids, given out by different devices, mean one class or one child.
 *
 * A link is a field of pupil 0, named same:ID:ID. Links travel with every merge and outlast
 * deletion, so a match that was made once holds on every device, whoever is renamed later. */
#pragma once

#include "records/db/facts.h"

struct kin {
    struct db *scratch; /* holds the work in a table, so that it needs no memory */
    struct db *keeper;  /* gets each link that joins two ids for the first time; or NULL */
    int joined;         /* how many such links there have been */
};

/* Starts from the links of these records, with no keeper. */
struct kin kin_begin(struct db *scratch, struct db *records);
void kin_add_links(struct kin *kin, struct db *from);
/* Two files of one device of format 1 share no ids, but a pupil has the same first hand in both,
 * whatever was renamed. This links such pupils of the scratch database, and their classes. */
void kin_join_by_old_hands(struct kin *kin, struct db *records);
void kin_join(struct kin *kin, int64_t a, int64_t b);
/* Returns the same id for all that are linked, until the next link is added. */
int64_t kin_root(const struct kin *kin, int64_t id);
