/* The one way in which the records are copied, for an automatic backup or for a file. */
#pragma once

#include <stdatomic.h>

#include "records/db/db.h"

struct copy {
    struct db from;  /* a connection of the copy's own */
    struct db draft; /* empty, and opened as DB_DRAFT */
    int file;        /* the draft, open for writing */
    atomic_bool is_cancelled;
};

/* Checks the source whole, copies it, and closes the draft. It may run on any thread. A fault of
 * the source stays noted in `from`. */
enum fault copy_run(struct copy *copy);
