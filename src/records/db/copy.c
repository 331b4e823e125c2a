#include "records/db/copy.h"

#include <errno.h>
#include <unistd.h>

#include "records/db/folder.h"
#include "records/db/schema.h"

enum {
    PIECE_PAGES = 512,   /* between syncs, so that no hand's sync waits behind the whole copy */
    CHECK_STRIDE = 1000, /* SQLite's instructions between looks at `is_cancelled` */
};

static int is_cancelled(void *context)
{
    const struct copy *copy = context;
    return copy->is_cancelled;
}

static void copy_pages(struct copy *copy)
{
    struct db *draft = &copy->draft;
    sqlite3_backup *pages = sqlite3_backup_init(draft->handle, "main", copy->from.handle, "main");
    for (int result = SQLITE_OK; result == SQLITE_OK && !draft->fault;) {
        result = pages && !copy->is_cancelled ? sqlite3_backup_step(pages, PIECE_PAGES)
                                              : SQLITE_INTERRUPT;
        if (db_note(draft, result) && fdatasync(copy->file) < 0)
            db_fail(draft, fault_of_errno(errno));
    }
    sqlite3_backup_finish(pages);
}

enum fault copy_run(struct copy *copy)
{
    if (!copy->from.fault && !copy->draft.fault) {
        sqlite3_progress_handler(copy->from.handle, CHECK_STRIDE, is_cancelled, copy);
        if (schema_check(&copy->from, CHECK_WHOLE))
            copy_pages(copy);
    }
    enum fault fault = db_close(&copy->draft);
    if (copy->from.fault || fault)
        return fault ? fault : copy->from.fault;
    return draft_seal(copy->file, false) ? FAULT_NONE : fault_of_errno(errno);
}
