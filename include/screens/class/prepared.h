/* How the screens of Class reach the prepared hands. None of these functions waits for the disk. */
#pragma once

#include "jobs/prepared.h"
#include "modes/class/classroom.h"
#include "screens/context.h"

/* The state of the class screen, which lasts from start to power-off. */
struct class_state {
    struct classroom room;
    unsigned settings_epoch; /* when the level was taken from the settings, or 0 */
    struct prepared prepared;
    struct listed_hand sent; /* on its way into the list */
};

struct prepared *prepared_of(const struct context *context);
/* Reads them again, since a restore or a merge may have brought others. */
void prepared_refresh(struct context *context);
void prepared_save(struct context *context);
