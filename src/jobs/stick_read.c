#include "jobs/stick_read.h"

#include <string.h>

#include "records/classes.h"
#include "records/list_match.h"

/* The class or its file may have been renamed since the last import. */
static void find_likely_class(struct list_reading *reading, struct store *store)
{
    struct roster roster = {0};
    struct message ignored;
    classes_read(store, &roster, &ignored);
    const struct school_class *likely = list_match_likely_class(
        &roster, reading->people, min_int(reading->list.count, CLASS_SIZE_MAX));
    if (likely)
        memcpy(reading->likely_class, likely->name, sizeof reading->likely_class);
    roster_finish(&roster);
}

static bool read_list(void *self, struct store *store, const char *path, struct message *message)
{
    struct list_reading *reading = self;
    struct class_list list;
    enum list_status status = class_list_read(path, &reading->list.choices, &list, message);
    if (status != LIST_REFUSED) {
        reading->is_unclear = status == LIST_UNCLEAR;
        reading->why_unclear = *message;
        reading->list = list;
        reading->list.people = NULL;
        for (int i = 0; i < min_int(list.count, CLASS_SIZE_MAX); i++)
            reading->people[i] = list.people[i];
        class_list_name(reading->name, path, &list);
        find_likely_class(reading, store);
    }
    class_list_finish(&list);
    return status != LIST_REFUSED;
}

struct list_reading job_read_list(const char *file, struct list_choices choices)
{
    return (struct list_reading){stick_job_of(read_list, file), {.choices = choices}};
}

static bool inspect(void *self, struct store *store, const char *path, struct message *message)
{
    (void)store;
    return backup_inspect(path, &((struct backup_job *)self)->contents, message);
}

struct backup_job job_inspect_backup(const char *file)
{
    return (struct backup_job){stick_job_of(inspect, file)};
}

static bool restore(void *self, struct store *store, const char *path, struct message *message)
{
    struct backup_job *backup = self;
    if (!backup_restore(store, path, message))
        return false;
    backup->saved = saved_settings_read(backup->stick.job.environment->state_folder);
    return true;
}

struct backup_job job_restore_backup(const char *file)
{
    struct backup_job backup = {stick_job_of(restore, file)};
    backup.stick.job.wants_roster = true;
    return backup;
}
