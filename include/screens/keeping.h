/* Saves settings that were changed on screen, off the touch loop. */
#pragma once

#include "base/state_folder.h"
#include "screens/errand.h"

/* It always succeeds as an errand, since the change holds until power-off whatever happens. */
struct keeping {
    struct errand errand;
    const char *file;
    struct settings part;
    bool saved;
};

struct keeping keeping_of(const char *file, const struct settings *part);

/* The teacher's change of one int setting, by its offsetof. It holds at once. */
void keeping_choose(struct context *context, size_t offset, int value);
/* Undoes every such change. */
void keeping_reset(struct context *context);
