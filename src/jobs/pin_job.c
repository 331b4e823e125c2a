#include "jobs/pin_job.h"

#include <stdio.h>

#include "base/log.h"

static bool run(void *self, struct store *store, struct message *message)
{
    (void)store;
    struct pin_job *entry = self;
    const char *folder = entry->job.environment->state_folder;
    bool changes = entry->is_new || entry->pin.wrong_tries > 0;
    entry->opens = (entry->is_new ? pin_set : pin_try)(&entry->pin, entry->digits);
    if (entry->is_new && !entry->opens)
        return message_set(message, STRING_NO_MEMORY, NULL, NULL);
    struct error error;
    entry->saved = (!changes && entry->opens) || pin_write(&entry->pin, folder, &error);
    if (!entry->saved && entry->is_new)
        log_warning("%s", error.text);
    return true;
}

static void update(const void *self, struct school *school)
{
    school->pin = ((const struct pin_job *)self)->pin;
}

struct pin_job job_enter_pin(const struct school *school, const char *digits, bool is_new)
{
    struct pin_job entry = {{run, update}, school->pin, is_new};
    snprintf(entry.digits, sizeof entry.digits, "%s", digits);
    return entry;
}
