/* Matches the people on a list to the pupils of a class, so that importing again keeps progress.
 * Pupils who are not on the list stay, after those who are. docs/development/merging.md has the
 * rules. */
#pragma once

#include "base/message.h"
#include "records/roster.h"

enum { NEWCOMER = -1 };

struct list_match {
    int pupil_of[CLASS_SIZE_MAX];     /* by place on the list: a place in the class, or NEWCOMER */
    bool is_listed[CLASS_SIZE_MAX];   /* by place in the class */
    bool is_doubtful[CLASS_SIZE_MAX]; /* by place on the list: the teacher should check the match */
    bool is_namesake[CLASS_SIZE_MAX]; /* by place on the list: new only because of a new id */
    int added, kept, left_out;
    int renamed; /* kept pupils who have the same number and a corrected name */
};

/* `existing` is NULL for a new class. The list has at most CLASS_SIZE_MAX people. */
struct list_match list_match_plan(const struct school_class *existing, const struct person *people,
                                  int count);

/* A doubtful match is told by what changes: the name, or else the number. */
struct doubt {
    struct phrase was, now;
};

struct doubt list_match_doubt(const struct list_match *match, const struct school_class *existing,
                              const struct person *people, int place);

/* Returns whether the teacher should be told about the person at this place, and fills the remark
 * if so. */
bool list_match_remark(const struct list_match *match, const struct school_class *existing,
                       const struct person *people, int place, struct message *remark);

/* Returns the class that has the most of these names, or NULL if no class has half of them. */
const struct school_class *list_match_likely_class(const struct roster *roster,
                                                   const struct person *people, int count);
