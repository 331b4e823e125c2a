/* Jobs that change who is on the device, or its name. Each brings the new roster back. */
#pragma once

#include "jobs/worker.h"

enum edit_kind {
    EDIT_ADD_CLASS,    /* with a name, and `count` numbered pupils */
    EDIT_RENAME_CLASS, /* with the class's id and a name */
    EDIT_DELETE_CLASS, /* with the class's id */
    EDIT_ADD_PUPIL,    /* with the class's id and one person */
    EDIT_ADD_PLAYER,   /* the same with an animal; a class id of NOBODY makes one of that name */
    EDIT_RENAME_PUPIL, /* with the pupil's id and one person */
    EDIT_DELETE_PUPIL, /* with the pupil's id */
    EDIT_NAME_DEVICE,  /* with a name, or an empty one for the name that it began with */
};

struct edit {
    struct job job;
    enum edit_kind kind;
    int64_t id; /* a class or a player that is made gets its id here */
    char name[NAME_LIMIT + 1];
    int count, animal;
    struct person person;
};

/* The caller then fills in the count or the person, where the kind has them. */
struct edit job_edit(enum edit_kind kind, int64_t id, const char *name);
