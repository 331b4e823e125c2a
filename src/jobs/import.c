#include "jobs/import.h"

#include <stdlib.h>

static bool run(void *self, struct store *store, struct message *message)
{
    const struct import *import = self;
    return classes_import(store, import->classes, import->count, message);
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
