/* Which pupil of a class each person on a list is, so that importing again keeps progress. Pupils
 * who are not on the list stay, after those who are. docs/records.md has the rules. */
#pragma once

#include "records/roster.h"

enum { NEWCOMER = -1 };

struct list_match {
    int pupil_of[CLASS_SIZE_MAX];   /* by place on the list: a place in the class, or NEWCOMER */
    bool is_listed[CLASS_SIZE_MAX]; /* by place in the class */
    int added, kept, left_out;
    int renamed; /* of those kept: they have the same number, and a name that has been put right */
};

/* The class may be NULL, for a new one. The list has at most CLASS_SIZE_MAX people. */
struct list_match list_match_plan(const struct school_class *existing, const struct person *people,
                                  int count);

/* The class that has, by name, most of these people and at least half of them; or NULL. */
const struct school_class *list_match_likely_class(const struct roster *roster,
                                                   const struct person *people, int count);
