#include "jobs/edit.h"

#include <stdio.h>

#include "records/classes.h"
#include "records/records.h"

static bool add_player(struct edit *edit, struct store *store, struct message *message)
{
    struct progress progress = progress_start();
    progress.animal = edit->animal;
    return (edit->id != NOBODY || classes_add(store, edit->name, 0, &edit->id, message)) &&
           classes_add_pupil(store, edit->id, &edit->person, &edit->id, message) &&
           records_set_progress(store, edit->id, &progress, message);
}

static bool run(void *self, struct store *store, struct message *message)
{
    struct edit *edit = self;
    switch (edit->kind) {
    case EDIT_ADD_CLASS:
        return classes_add(store, edit->name, edit->count, &edit->id, message);
    case EDIT_RENAME_CLASS:
        return classes_rename(store, edit->id, edit->name, message);
    case EDIT_ADD_PUPIL:
        return classes_add_pupil(store, edit->id, &edit->person, &(int64_t){0}, message);
    case EDIT_ADD_PLAYER:
        return add_player(edit, store, message);
    case EDIT_RENAME_PUPIL:
        return classes_rename_pupil(store, edit->id, &edit->person, message);
    case EDIT_NAME_DEVICE:
        return classes_name_device(store, edit->name, message);
    default:
        return classes_delete(store, edit->id, message);
    }
}

struct edit job_edit(enum edit_kind kind, int64_t id, const char *name)
{
    struct edit edit = {{run, .wants_roster = true}, kind, id};
    snprintf(edit.name, sizeof edit.name, "%s", name);
    return edit;
}
