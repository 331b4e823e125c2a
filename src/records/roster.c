#include "records/roster.h"

#include <stdlib.h>
#include <string.h>

void roll_finish(struct roll *roll)
{
    for (int i = 0; i < roll->count; i++)
        free(roll->classes[i].pupils);
    roll->count = 0;
}

const struct school_class *roll_class(const struct roll *roll, int64_t id)
{
    for (int i = 0; i < roll->count; i++) {
        if (roll->classes[i].id == id)
            return &roll->classes[i];
    }
    return NULL;
}

const struct school_class *roll_class_named(const struct roll *roll, const char *name)
{
    for (int i = 0; i < roll->count; i++) {
        if (strcmp(roll->classes[i].name, name) == 0)
            return &roll->classes[i];
    }
    return NULL;
}

struct pupil *roll_pupil(const struct roll *roll, int64_t id)
{
    for (int i = 0; i < roll->count; i++) {
        for (int k = 0; k < roll->classes[i].count; k++) {
            if (roll->classes[i].pupils[k].id == id)
                return &roll->classes[i].pupils[k];
        }
    }
    return NULL;
}

static void carry_into_class(struct school_class *to, const struct school_class *from)
{
    for (struct pupil *pupil = to->pupils; pupil < to->pupils + to->count; pupil++) {
        for (int i = 0; i < from->count; i++) {
            if (from->pupils[i].id == pupil->id)
                pupil->progress = from->pupils[i].progress;
        }
    }
}

void roll_carry_progress(struct roll *roll, const struct roll *older)
{
    for (int i = 0; i < roll->count; i++) {
        const struct school_class *before = roll_class(older, roll->classes[i].id);
        if (before)
            carry_into_class(&roll->classes[i], before);
    }
}
