#include "base/state_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/magic.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

static bool make_folders(const char *folder)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/", folder);
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(path, 0700) < 0 && errno != EEXIST)
            return false;
        *slash = '/';
    }
    return true;
}

int state_folder_open(const char *folder)
{
    int opened = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (opened >= 0 || errno != ENOENT)
        return opened;
    return make_folders(folder) ? open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
}

int state_folder_create(int folder, const char *name)
{
    struct stat owner;
    if (fstat(folder, &owner) < 0 || (unlinkat(folder, name, 0) < 0 && errno != ENOENT))
        return -1;
    int file = openat(folder, name, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    /* Only root may even try: the service's filter kills a process that calls fchown. */
    if (file < 0 || geteuid() != 0 || owner.st_uid == 0 ||
        fchown(file, owner.st_uid, owner.st_gid) == 0)
        return file;
    int cause = errno;
    close(file);
    unlinkat(folder, name, 0);
    errno = cause;
    return -1;
}

bool state_folder_is_fleeting(const char *folder)
{
    struct statfs disk;
    if (statfs(folder, &disk) < 0)
        return false;
    unsigned type = (unsigned)disk.f_type;
    return type == OVERLAYFS_SUPER_MAGIC || type == TMPFS_MAGIC || type == RAMFS_MAGIC;
}

bool state_folder_is_ruined(const char *folder)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/" RUINED_FILE, folder);
    return folder[0] && access(path, F_OK) == 0;
}

static bool replace(int folder, const char *name, const char *text)
{
    char draft[NAME_MAX];
    snprintf(draft, sizeof draft, "%s.new", name);
    int file = state_folder_create(folder, draft);
    if (file < 0)
        return false;
    bool written = dprintf(file, "%s", text) >= 0 && fsync(file) == 0;
    close(file);
    if (written && renameat(folder, draft, folder, name) == 0)
        return true;
    int cause = errno;
    unlinkat(folder, draft, 0);
    errno = cause;
    return false;
}

bool state_folder_write(const char *folder, const char *name, const char *text, struct error *error)
{
    int opened = state_folder_open(folder);
    bool done =
        opened >= 0 &&
        (text ? replace(opened, name, text) : unlinkat(opened, name, 0) == 0 || errno == ENOENT) &&
        fsync(opened) == 0;
    if (!done)
        error_set(error, "cannot write %s/%s: %s", folder, name, strerror(errno));
    if (opened >= 0)
        close(opened);
    return done;
}
