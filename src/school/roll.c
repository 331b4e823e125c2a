#include "school/roll.h"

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
