#include "base/state_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Whatever goes wrong here shows when the folder is opened. */
static void make_folders(const char *folder)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/", folder);
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
}

static bool replace(int folder, const char *name, const char *text)
{
    char draft[NAME_MAX];
    snprintf(draft, sizeof draft, "%s.new", name);
    int file = openat(folder, draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0644);
    if (file < 0)
        return false;
    bool written = dprintf(file, "%s", text) >= 0 && fsync(file) == 0;
    close(file);
    return written && renameat(folder, draft, folder, name) == 0;
}

bool state_folder_write(const char *folder, const char *name, const char *text, struct error *error)
{
    make_folders(folder);
    int opened = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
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
