/* The classes on a device and their pupils, as a snapshot in memory. */
#pragma once

#include <stdint.h>

#include "game/progress.h"

enum { CLASS_MAX = 50, CLASS_SIZE_MAX = 100 };
/* In bytes of UTF-8. */
enum { NUMBER_LIMIT = 24, NAME_LIMIT = 120 };

/* An id is never given out twice. */
enum { NOBODY = 0, EVERY_CLASS = -1 };

/* Either part may be empty, but not both. A number is text, so that 007 keeps its zeros. */
struct person {
    char number[NUMBER_LIMIT + 1];
    char name[NAME_LIMIT + 1];
};

struct pupil {
    int64_t id;
    struct person person;
    struct progress progress;
};

struct school_class {
    int64_t id;
    char name[NAME_LIMIT + 1];
    int count;
    struct pupil *pupils; /* in list order */
};

/* Zeroed, it is empty. */
struct roster {
    int count;
    struct school_class classes[CLASS_MAX]; /* oldest first */
};

/* Leaves it empty. */
void roster_finish(struct roster *roster);

/* Each gives NULL when there is none. */
const struct school_class *roster_class(const struct roster *roster, int64_t id);
const struct school_class *roster_class_named(const struct roster *roster, const char *name);
struct pupil *roster_pupil(const struct roster *roster, int64_t id);

/* Gives each pupil the progress that they have in the older roll, if they are in it. */
void roster_carry_progress(struct roster *roster, const struct roster *older);
