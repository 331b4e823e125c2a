#include "jobs/stick_read.h"

static bool read_list(void *self, const char *path, struct message *message)
{
    struct list_reading *reading = self;
    struct class_list list;
    enum list_status status = class_list_read(path, &reading->list.choices, &list, message);
    if (status != LIST_REFUSED) {
        reading->is_unclear = status == LIST_UNCLEAR;
        reading->why_unclear = *message;
        reading->list = list;
        reading->list.people = NULL;
        for (int i = 0; i < list.count; i++)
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

static bool inspect(void *self, const char *path, struct message *message)
{
    return backup_inspect(path, &((struct backup_job *)self)->contents, message);
}

struct backup_job job_inspect_backup(const char *file)
{
    return (struct backup_job){stick_job_of(inspect, file)};
}

static bool fetch(void *self, const char *path, struct message *message)
{
    struct backup_job *backup = self;
    backup->fetched = backup_fetch(path, backup->stick.job.environment->state_folder, message);
    return backup->fetched != NULL;
}

static bool restore(void *self, struct store *store, struct message *message)
{
    struct backup_job *backup = self;
    if (!backup_restore(store, backup->fetched, message))
        return false;
    backup->saved = saved_settings_read(backup->stick.job.environment->state_folder);
    return true;
}

static void discard(void *self)
{
    backup_discard(((struct backup_job *)self)->fetched);
}

struct backup_job job_restore_backup(const char *file)
{
    struct backup_job backup = {stick_job_of(fetch, file)};
    backup.stick.job.run = restore;
    backup.stick.job.release = discard;
    backup.stick.job.wants_roster = true;
    return backup;
}

static bool preview(void *self, struct store *store, struct message *message)
{
    struct merge_job *merge = self;
    return merge_preview(store, merge->backup.fetched, &merge->summary, message);
}

static bool apply(void *self, struct store *store, struct message *message)
{
    struct merge_job *merge = self;
    return merge_apply(store, merge->backup.fetched, &merge->summary, message);
}

struct merge_job job_merge_backup(const char *file, bool is_preview)
{
    struct merge_job merge = {{stick_job_of(fetch, file)}};
    struct job *job = &merge.backup.stick.job;
    job->run = is_preview ? preview : apply;
    job->release = discard;
    job->wants_roster = !is_preview;
    return merge;
}
