/* Whether the records are being saved and whether they were repaired, and what to tell the user. */
#pragma once

#include "base/message.h"

enum saving {
    SAVING,
    SAVING_NOWHERE,   /* no folder was named */
    SAVING_IN_VAIN,   /* on an overlay or in memory, where it vanishes at power-off */
    SAVING_FULL,      /* the latest write found no room */
    SAVING_READ_ONLY, /* or not permitted */
    SAVING_FAILS,     /* for another reason */
    SAVING_REFUSED,   /* the database is from a newer version, and is left untouched */
};

enum repair { REPAIR_NONE, REPAIR_FROM_BACKUP, REPAIR_STARTED_EMPTY };

struct health {
    enum saving saving;
    enum repair repair; /* a repair that the teacher has not yet been told of */
    /* This changes whenever a repair, a restore or another process may have changed the roster. */
    unsigned generation;
    /* This changes too when the records were replaced, by a restore or another process's repair. */
    unsigned edition;
};

/* These functions fill in a warning and return true, or return false when all is well. */
bool saving_message(enum saving saving, struct message *message);
bool repair_message(enum repair repair, struct message *message);
