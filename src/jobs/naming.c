#include "jobs/naming.h"

#include <stdio.h>

#include "records/classes.h"

static bool run(void *self, struct store *store, struct message *message)
{
    return classes_name_device(store, ((const struct naming *)self)->name, message);
}

struct naming job_name_device(const char *name)
{
    struct naming naming = {{run, .wants_roster = true}};
    snprintf(naming.name, sizeof naming.name, "%s", name);
    return naming;
}
