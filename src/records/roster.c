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

void roster_carry_progress(struct roster *roster, const struct roster *older)
{
    for (int i = 0; i < older->count; i++) {
        for (int k = 0; k < older->classes[i].count; k++) {
            const struct pupil *old = &older->classes[i].pupils[k];
            struct pupil *pupil = old->has_changed ? roster_pupil(roster, old->id) : NULL;
            if (!pupil)
                continue;
            struct progress stored = pupil->progress;
            pupil->progress = old->progress;
            pupil->progress.score = max_int(stored.score, old->progress.score);
            pupil->progress.sprint_best = max_int(stored.sprint_best, old->progress.sprint_best);
            pupil->progress.table_wins = max_int(stored.table_wins, old->progress.table_wins);
            pupil->progress.best_level = max_int(stored.best_level, old->progress.best_level);
            pupil->progress.taught |= stored.taught;
            if (stored.task.id != old->progress.task.id ||
                stored.task.done > old->progress.task.done)
                pupil->progress.task = stored.task;
            for (int n = 0; n < CHAPTER_COUNT; n++)
                pupil->progress.journey.stars[n] =
                    max_int(stored.journey.stars[n], old->progress.journey.stars[n]);
            pupil->has_changed = true;
        }
    }
}
