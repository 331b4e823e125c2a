/* The classes on a device and their pupils, as a snapshot in memory. */
#pragma once

#include "base/person.h"
#include "game/progress.h"
#include "game/work/contest.h"

/* Any other id is positive and random, so that no two devices give out the same. */
enum { NOBODY = 0, EVERY_CLASS = -1 };

struct pupil {
    int64_t id;
    struct person person;
    struct progress progress;
    bool has_changed; /* their progress, in this run; so the records may not have it yet */
};

struct school_class {
    int64_t id;
    char name[NAME_LIMIT + 1];
    int count;
    struct pupil *pupils; /* in list order */
};

/* A zeroed roster is empty. */
struct roster {
    int count;
    struct school_class classes[CLASS_MAX]; /* oldest first */
    char device_name[NAME_LIMIT + 1];
    struct contest contest; /* the latest */
};

/* Frees the pupils, and leaves the roster empty. */
void roster_finish(struct roster *roster);

/* These functions return NULL when nothing matches. */
const struct school_class *roster_class(const struct roster *roster, int64_t id);
const struct school_class *roster_class_named(const struct roster *roster, const char *name);
struct pupil *roster_pupil(const struct roster *roster, int64_t id);

/* Keeps the progress of each pupil who has changed in the older roster, but never lowers a best
 * or a total, or brings back an earlier task. Everyone else has what the records hold. */
void roster_carry_progress(struct roster *roster, const struct roster *older);
