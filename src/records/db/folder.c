#include "records/db/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/state_folder.h"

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

bool folder_open_unlocked(struct folder *folder, const char *path)
{
    char real[PATH_MAX];
    *folder = (struct folder){.fd = state_folder_open(path)};
    if (!folder_note(folder, folder->fd >= 0 && realpath(path, real)))
        return false;
    int length = snprintf(folder->path, sizeof folder->path, "%s", real);
    return folder_note_fault(folder, length < (int)sizeof folder->path ? FAULT_NONE : FAULT_OTHER);
}

bool folder_open(struct folder *folder, const char *path)
{
    return folder_open_unlocked(folder, path) && folder_note(folder, wait_for_turn(folder->fd));
}

void folder_close(struct folder *folder)
{
    if (folder->fd < 0)
        return;
    flock(folder->fd, LOCK_UN); /* a child that another thread forked shares the lock */
    close(folder->fd);
    folder->fd = -1;
}

/* The status is zeroed when there is no such file. */
static struct stat status_of(const struct folder *folder, const char *name)
{
    struct stat status;
    return fstatat(folder->fd, name, &status, AT_SYMLINK_NOFOLLOW) == 0 ? status : (struct stat){0};
}

off_t folder_size_of(struct folder *folder, const char *name)
{
    struct stat status = status_of(folder, name);
    folder_note(folder, status.st_ino || errno == ENOENT);
    return status.st_ino ? status.st_size : NO_FILE;
}

ino_t folder_inode_of(const struct folder *folder, const char *name)
{
    return status_of(folder, name).st_ino;
}

int64_t folder_room(const struct folder *folder)
{
    struct statvfs disk;
    return fstatvfs(folder->fd, &disk) == 0 ? (int64_t)(disk.f_bavail * disk.f_frsize) : 0;
}

bool folder_need_room(struct folder *folder, int64_t size)
{
    return folder_note_fault(folder, size > folder_room(folder) ? FAULT_FULL : FAULT_NONE);
}

int folder_open_file(struct folder *folder, const char *name, int flags)
{
    if (folder->fault || !S_ISREG(status_of(folder, name).st_mode))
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

bool folder_rename(struct folder *folder, const char *from, const char *to)
{
    if (!folder->fault && folder_size_of(folder, from) != NO_FILE)
        folder_note(folder,
                    renameat(folder->fd, from, folder->fd, to) == 0 && fsync(folder->fd) == 0);
    return !folder->fault;
}

bool folder_remove(struct folder *folder, const char *name)
{
    if (!folder->fault && folder_size_of(folder, name) != NO_FILE)
        folder_note(folder, unlinkat(folder->fd, name, 0) == 0 && fsync(folder->fd) == 0);
    return !folder->fault;
}

bool folder_remove_all(struct folder *folder, const char *prefix)
{
    DIR *listing = opendir(folder->path);
    if (!listing)
        return folder_note(folder, false);
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (strncmp(entry->d_name, prefix, strlen(prefix)) != 0 || entry->d_type == DT_DIR)
            continue;
        int file = folder_open_file(folder, entry->d_name, O_RDONLY);
        if (file < 0 || flock(file, LOCK_EX | LOCK_NB) == 0)
            folder_remove(folder, entry->d_name);
        if (file >= 0)
            close(file);
    }
    closedir(listing);
    return !folder->fault;
}

bool folder_write(struct folder *folder, const char *name, const void *bytes, size_t size)
{
    int file = folder_create(folder, name);
    if (file < 0)
        return false;
    errno = ENOSPC; /* A short write sets no errno. */
    folder_note(folder, write(file, bytes, size) == (ssize_t)size && fsync(file) == 0 &&
                            fsync(folder->fd) == 0);
    close(file);
    return !folder->fault;
}

bool folder_open_db(const struct folder *folder, const char *name, enum db_use use, struct db *db)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s-wal", name);
    if (use == DB_FILE && S_ISREG(status_of(folder, path).st_mode))
        use = DB_WITH_LOG;
    snprintf(path, sizeof path, "%s/%s", folder->path, name);
    *db = (struct db){0};
    return S_ISREG(status_of(folder, name).st_mode) ? db_open(db, path, use)
                                                    : db_fail(db, FAULT_OTHER);
}

bool folder_create_db(struct folder *folder, const char *name, struct db *db)
{
    *db = (struct db){0};
    return folder_write(folder, name, "", 0) ? folder_open_db(folder, name, DB_DRAFT, db)
                                             : db_fail(db, folder->fault);
}

bool folder_close_db(struct folder *folder, struct db *draft)
{
    db_sync_draft(draft, true);
    return folder_note_fault(folder, db_close(draft));
}
