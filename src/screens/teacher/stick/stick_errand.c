#include "screens/teacher/stick/stick_errand.h"

#include <stdio.h>

static bool run(void *self, struct store *store, struct message *message)
{
    const struct stick_errand *errand = self;
    const struct machine *machine = &errand->errand.environment->machine;
    char folder[PATH_MAX];
    if (!machine->open_stick(machine->data, errand->writes, folder, message))
        return false;
    bool worked = errand->work(self, store, folder, message);
    struct message closing;
    bool is_whole = machine->close_stick(machine->data, &closing);
    if (errand->closed)
        errand->closed(self, store, is_whole);
    /* What has been read stays good. Otherwise a stick that has gone is the better explanation. */
    if (is_whole || (worked && !errand->writes))
        return worked;
    *message = closing;
    return false;
}

void stick_errand_await(struct context *context, struct stick_errand *errand, size_t size)
{
    errand->errand.task.run = run;
    errand->errand.uses_stick = true;
    errand_await(context, &errand->errand, size);
}

struct stick_path stick_path_of(const char *folder, const char *file)
{
    struct stick_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, file);
    return path;
}
