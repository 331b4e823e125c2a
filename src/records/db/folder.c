#include "records/db/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/state_folder.h"
#include "records/db/schema.h"

#define LONGEST_WAIT (30 * SECOND)

const char *const backup_files[BACKUP_COUNT] = {"backup-1.db", "backup-2.db"};

bool folder_note_fault(struct folder *folder, enum fault fault)
{
    if (!folder->fault)
        folder->fault = fault;
    return !folder->fault;
}

bool folder_note(struct folder *folder, bool has_succeeded)
{
    return folder_note_fault(folder, has_succeeded ? FAULT_NONE : fault_of_errno(errno));
}

static bool wait_for_turn(int folder)
{
    int64_t deadline = clock_now() + LONGEST_WAIT;
    while (flock(folder, LOCK_EX | LOCK_NB) < 0) {
        if (errno != EWOULDBLOCK || clock_now() > deadline)
            return false;
        usleep(MILLISECOND);
    }
    return true;
}

bool folder_open(struct folder *folder, const char *path)
{
    char real[PATH_MAX];
    *folder = (struct folder){.fd = state_folder_open(path)};
    if (!folder_note(folder, folder->fd >= 0 && realpath(path, real) && wait_for_turn(folder->fd)))
        return false;
    int length = snprintf(folder->path, sizeof folder->path, "%s", real);
    return folder_note_fault(folder, length < (int)sizeof folder->path ? FAULT_NONE : FAULT_OTHER);
}

void folder_close(struct folder *folder)
{
    if (folder->fd < 0)
        return;
    flock(folder->fd, LOCK_UN); /* a child that another thread forked shares the lock */
    close(folder->fd);
    folder->fd = -1;
}

off_t folder_size_of(struct folder *folder, const char *name)
{
    struct stat status;
    if (fstatat(folder->fd, name, &status, AT_SYMLINK_NOFOLLOW) == 0)
        return status.st_size;
    folder_note(folder, errno == ENOENT);
    return NO_FILE;
}

ino_t folder_inode_of(const struct folder *folder, const char *name)
{
    struct stat status;
    return fstatat(folder->fd, name, &status, AT_SYMLINK_NOFOLLOW) == 0 ? status.st_ino : 0;
}

int64_t folder_room(const struct folder *folder)
{
    struct statvfs disk;
    return fstatvfs(folder->fd, &disk) == 0 ? (int64_t)(disk.f_bavail * disk.f_frsize) : 0;
}

static bool is_regular(const struct folder *folder, const char *name)
{
    struct stat status;
    return fstatat(folder->fd, name, &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISREG(status.st_mode);
}

int folder_open_file(struct folder *folder, const char *name, int flags)
{
    if (folder->fault || !is_regular(folder, name))
        return -1;
    int file = openat(folder->fd, name, flags | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    folder_note(folder, file >= 0);
    return file;
}

int folder_create(struct folder *folder, const char *name)
{
    if (folder->fault)
        return -1;
    int file = state_folder_create(folder->fd, name);
    folder_note(folder, file >= 0);
    return file;
}

static bool is_there_to_change(struct folder *folder, const char *name)
{
    return !folder->fault && folder_size_of(folder, name) != NO_FILE;
}

bool folder_rename(struct folder *folder, const char *from, const char *to)
{
    if (is_there_to_change(folder, from))
        folder_note(folder,
                    renameat(folder->fd, from, folder->fd, to) == 0 && fsync(folder->fd) == 0);
    return !folder->fault;
}

bool folder_remove(struct folder *folder, const char *name)
{
    if (is_there_to_change(folder, name))
        folder_note(folder, unlinkat(folder->fd, name, 0) == 0 && fsync(folder->fd) == 0);
    return !folder->fault;
}

static bool write_all(int file, const char *bytes, size_t size)
{
    for (ssize_t written; size > 0; bytes += written, size -= (size_t)written) {
        written = write(file, bytes, size);
        if (written < 0)
            return false;
    }
    return true;
}

bool folder_write(struct folder *folder, const char *name, const void *bytes, size_t size)
{
    int file = folder_create(folder, name);
    if (file < 0)
        return false;
    folder_note(folder, write_all(file, bytes, size) && fsync(file) == 0 && fsync(folder->fd) == 0);
    close(file);
    return !folder->fault;
}

bool draft_set_journal(int file, bool is_live)
{
    /* These two bytes of SQLite's header give the kind of journal. Changing them through SQLite
     * would make a journal, which is one more file to go astray in a power cut. */
    enum { JOURNAL_KIND_OFFSET = 18 };
    const char *kind = is_live ? "\2\2" : "\1\1";
    return pwrite(file, kind, 2, JOURNAL_KIND_OFFSET) == 2;
}

bool folder_seal_draft(struct folder *folder, bool is_live)
{
    int file = folder_open_file(folder, RECORDS_DRAFT, O_RDWR);
    if (file < 0)
        return folder_note_fault(folder, FAULT_OTHER);
    folder_note(folder, draft_set_journal(file, is_live) && fsync(file) == 0);
    close(file);
    return !folder->fault;
}

bool folder_copy_to_draft(struct folder *folder, int source, off_t size)
{
    char piece[1 << 16];
    int draft = folder_create(folder, RECORDS_DRAFT);
    if (draft < 0)
        return false;
    for (ssize_t count = 1; size > 0 && count > 0 && !folder->fault; size -= count) {
        count = read(source, piece, sizeof piece);
        folder_note(folder, count >= 0 && write_all(draft, piece, (size_t)count));
    }
    close(draft);
    return folder_seal_draft(folder, false);
}

bool folder_open_db(const struct folder *folder, const char *name, enum db_use use, struct db *db)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s-wal", name);
    if (use == DB_FILE && is_regular(folder, path))
        use = DB_WITH_LOG;
    snprintf(path, sizeof path, "%s/%s", folder->path, name);
    *db = (struct db){0};
    return is_regular(folder, name) ? db_open(db, path, use) : db_fail(db, FAULT_OTHER);
}

enum fault folder_check_db(const struct folder *folder, const char *name)
{
    struct db db;
    if (folder_open_db(folder, name, DB_FILE, &db))
        schema_check_whole(&db);
    return db_close(&db);
}

bool folder_empty_log(struct folder *folder, struct db *live)
{
    return folder_size_of(folder, RECORDS_LOG) <= 0 || db_empty_log(live);
}
