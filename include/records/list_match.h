/* Matches the people on a list to the pupils of a class, so that importing again keeps progress.
 * Pupils who are not on the list stay, after those who are. docs/records.md has the rules. */
#pragma once

#include "records/roster.h"

enum { NEWCOMER = -1 };

struct list_match {
    int pupil_of[CLASS_SIZE_MAX];   /* by place on the list: a place in the class, or NEWCOMER */
    bool is_listed[CLASS_SIZE_MAX]; /* by place in the class */
    int added, kept, left_out;
    int renamed; /* kept pupils who have the same number and a corrected name */
};

/* `existing` is NULL for a new class. The list has at most CLASS_SIZE_MAX people. */
struct list_match list_match_plan(const struct school_class *existing, const struct person *people,
                                  int count);

/* Returns the class that has the most of these names, or NULL if no class has half of them. */
const struct school_class *list_match_likely_class(const struct roster *roster,
                                                   const struct person *people, int count);
