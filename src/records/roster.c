#include "records/roster.h"

#include <stdlib.h>
#include <string.h>

void roster_finish(struct roster *roster)
{
    for (int i = 0; i < roster->count; i++)
        free(roster->classes[i].pupils);
    roster->count = 0;
}

const struct school_class *roster_class(const struct roster *roster, int64_t id)
{
    for (int i = 0; i < roster->count; i++) {
        if (roster->classes[i].id == id)
            return &roster->classes[i];
    }
    return NULL;
}

const struct school_class *roster_class_named(const struct roster *roster, const char *name)
{
    for (int i = 0; i < roster->count; i++) {
        if (strcmp(roster->classes[i].name, name) == 0)
            return &roster->classes[i];
    }
    return NULL;
}

struct pupil *roster_pupil(const struct roster *roster, int64_t id)
{
    for (int i = 0; i < roster->count; i++) {
        for (int k = 0; k < roster->classes[i].count; k++) {
            if (roster->classes[i].pupils[k].id == id)
                return &roster->classes[i].pupils[k];
        }
    }
    return NULL;
}

static void carry(struct pupil *pupil, struct progress progress)
{
    progress.score = max_int(progress.score, pupil->progress.score);
    progress.sprint_best = max_int(progress.sprint_best, pupil->progress.sprint_best);
    progress.taught |= pupil->progress.taught;
    pupil->progress = progress;
    pupil->has_changed = true;
}

static void carry_into_class(struct school_class *to, const struct school_class *from)
{
    for (struct pupil *pupil = to->pupils; pupil < to->pupils + to->count; pupil++) {
        for (int i = 0; i < from->count; i++) {
            if (from->pupils[i].id == pupil->id && from->pupils[i].has_changed)
                carry(pupil, from->pupils[i].progress);
        }
    }
}

void roster_carry_progress(struct roster *roster, const struct roster *older)
{
    for (int i = 0; i < roster->count; i++) {
        const struct school_class *before = roster_class(older, roster->classes[i].id);
        if (before)
            carry_into_class(&roster->classes[i], before);
    }
}
