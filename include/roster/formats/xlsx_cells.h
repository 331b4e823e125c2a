/* The parts of an xlsx that hold its cells. */
#pragma once

#include "roster/formats/package.h"
#include "roster/formats/styles.h"

/* What the sheets have in common. Zeroed, it is empty. */
struct xlsx_shared {
    struct styles styles;
    char *texts; /* one after another */
    size_t *starts;
    size_t count, used, room;
};

/* Each is false if the part is damaged. */
bool xlsx_read_strings(zip_t *package, const char *part, struct xlsx_shared *shared);
bool xlsx_read_sheet(zip_t *package, const char *part, const struct xlsx_shared *shared,
                     struct sheet *sheet);
void xlsx_shared_finish(struct xlsx_shared *shared);
