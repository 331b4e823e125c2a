#include "jobs/stick.h"

#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "records/db/backup.h"

#define NAMING_PATIENCE (5 * SECOND)

static bool run(void *self, struct message *message)
{
    const struct stick_job *stick = self;
    const struct machine *machine = &stick->job.environment->machine;
    char folder[PATH_MAX];
    if (!machine->open_stick(machine->data, stick->writes, folder, message))
        return false;
    char path[PATH_MAX + FOUND_PATH_CAPACITY];
    snprintf(path, sizeof path, "%s%s%s", folder, stick->file[0] ? "/" : "", stick->file);
    bool worked = stick->work(self, path, message);
    struct message closing;
    bool is_whole = machine->close_stick(machine->data, &closing);
    /* What has been read stays good. Otherwise a stick that has gone is the better explanation. */
    if (is_whole || (worked && !stick->writes))
        return worked;
    *message = closing;
    return false;
}

struct stick_job stick_job_of(stick_work *work, const char *file)
{
    struct stick_job stick = {{.run_on_stick = run}, work};
    snprintf(stick.file, sizeof stick.file, "%s", file);
    return stick;
}

/* A backup that cannot be read is listed all the same, and says why when it is chosen. */
static void name_devices(struct file_search *search, const char *folder)
{
    int64_t deadline = clock_now() + NAMING_PATIENCE;
    for (int i = 0; i < search->found.count && clock_now() < deadline; i++) {
        char path[PATH_MAX + FOUND_PATH_CAPACITY];
        snprintf(path, sizeof path, "%s/%s", folder, search->found.paths[i]);
        struct backup_contents contents;
        if (backup_inspect(path, &contents, &(struct message){0}))
            memcpy(search->devices[i], contents.device, sizeof contents.device);
    }
}

static bool find(void *self, const char *folder, struct message *message)
{
    struct file_search *search = self;
    if (!stick_files_find(folder, search->kind, &search->found, message))
        return false;
    if (search->kind == FILE_BACKUP)
        name_devices(search, folder);
    return search->found.count > 0 ||
           message_set(message, search->kind == FILE_BACKUP ? STRING_NO_BACKUPS : STRING_NO_LISTS,
                       NULL, NULL);
}

struct file_search job_find_files(enum file_kind kind)
{
    return (struct file_search){stick_job_of(find, ""), kind};
}
