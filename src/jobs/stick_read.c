#include "jobs/stick_read.h"

static bool read_list(void *self, struct store *store, const char *path, struct message *message)
{
    (void)store;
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
    const char *folder = backup->stick.job.environment->state_folder;
    struct fetched_backup *fetched = backup_fetch(path, folder, message);
    bool is_restored = fetched && backup_restore(store, fetched, message);
    backup_discard(fetched);
    if (is_restored)
        backup->saved = saved_settings_read(folder);
    return is_restored;
}

struct backup_job job_restore_backup(const char *file)
{
    struct backup_job backup = {stick_job_of(restore, file)};
    backup.stick.job.wants_roster = true;
    return backup;
}
