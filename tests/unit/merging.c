#include "merging.h"

#include <errno.h>
#include <signal.h>
#include <sqlite3.h>
#include <string.h>
#include <unistd.h>

#include "unit.h"

struct pupil pupil_numbered(struct store *store, int64_t class_id, const char *number)
{
    struct roster roster = {0};
    struct pupil found = {0};
    assert_true(classes_read(store, &roster, &(struct message){0}));
    const struct school_class *class = roster_class(&roster, class_id);
    for (int i = 0; class && i < class->count; i++) {
        if (strcmp(class->pupils[i].person.number, number) == 0) {
            assert_int_equal(found.id, NOBODY);
            found = class->pupils[i];
        }
    }
    roster_finish(&roster);
    return found;
}

static struct progress progress_of(struct store *store, int64_t id)
{
    struct roster roster = {0};
    assert_true(classes_read(store, &roster, &(struct message){0}));
    const struct pupil *pupil = roster_pupil(&roster, id);
    struct progress progress = pupil ? pupil->progress : progress_start();
    roster_finish(&roster);
    return progress;
}

void earn(struct store *store, int64_t pupil, enum mode mode, int points)
{
    struct played played = played_hand(pupil, "1 3 8", OUTCOME_ALONE);
    struct progress progress = progress_of(store, pupil);
    played.mode = mode;
    played.attempt.points = points;
    if (mode == MODE_JOURNEY) {
        played.part = 1;
        progress.journey.stars[0] = max_int(progress.journey.stars[0], points);
    }
    assert_true(records_add_hand(store, &played, &progress, &(struct message){0}));
}

void win_at_the_table(struct store *store, int64_t pupil)
{
    earn(store, pupil, MODE_TABLE, 0);
    struct progress progress = progress_of(store, pupil);
    progress.table_wins++;
    assert_true(records_set_progress(store, pupil, &progress, &(struct message){0}));
}

bool merge_file(struct store *store, const char *folder, const char *path, bool is_preview,
                struct merge_summary *summary, struct message *message)
{
    struct fetched_backup *fetched = backup_fetch(path, folder, message);
    bool is_done =
        fetched && (is_preview ? merge_preview : merge_apply)(store, fetched, summary, message);
    backup_discard(fetched);
    return is_done;
}

static int writes, failing_write;
static bool write_kills;

static ssize_t failing_pwrite(int file, const void *bytes, size_t size, off64_t offset)
{
    if (++writes < failing_write || !failing_write)
        return pwrite64(file, bytes, size, offset);
    if (write_kills)
        raise(SIGKILL);
    errno = ENOSPC;
    return -1;
}

void fail_at_write(int number, bool kills)
{
    sqlite3_vfs *vfs = sqlite3_vfs_find(NULL);
    assert_int_equal(vfs->xSetSystemCall(vfs, "pwrite64", (sqlite3_syscall_ptr)failing_pwrite),
                     SQLITE_OK);
    writes = 0;
    failing_write = number;
    write_kills = kills;
}
