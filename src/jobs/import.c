#include "jobs/import.h"

#include <stdlib.h>

#include "records/classes.h"
#include "records/list_match.h"

static bool has_room(const struct import *import, const struct roster *roster,
                     struct message *message)
{
    int classes = roster->count;
    for (const struct class_import *class = import->classes;
         class < import->classes + import->count; class ++) {
        const struct school_class *existing = roster_class_named(roster, class->name.text);
        int size = class->count + list_match_plan(existing, class->people, class->count).left_out;
        if (size > CLASS_SIZE_MAX)
            return message_set(message, STRING_LIST_CLASS_TOO_BIG, class->name.text,
                               phrase_of_int(CLASS_SIZE_MAX).text);
        classes += !existing;
    }
    return classes <= CLASS_MAX ||
           message_set(message, STRING_RECORDS_CLASS_LIMIT, phrase_of_int(CLASS_MAX).text, NULL);
}

bool import_run(const struct import *import, struct store *store, struct message *message)
{
    struct roster roster = {0};
    bool done = import->count == 1 ||
                (classes_read(store, &roster, message) && has_room(import, &roster, message));
    roster_finish(&roster);
    for (const struct class_import *class = import->classes;
         done && class < import->classes + import->count; class ++)
        done = classes_import(store, class->name.text, class->people, class->count, &(int64_t){0},
                              message);
    return done;
}

static bool run(void *self, struct store *store, struct message *message)
{
    return import_run(self, store, message);
}

size_t import_size(int count)
{
    return sizeof(struct import) + (size_t)count * sizeof(struct class_import);
}

struct import *job_import(int count)
{
    struct import *import = calloc(1, import_size(count));
    if (import)
        *import = (struct import){{run, .wants_roster = true}, count};
    return import;
}
