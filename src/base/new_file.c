#include "base/new_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/utf8.h"

enum { NUMBER_MOST = 9999 };

static bool exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

bool new_file_begin(struct new_file *file, const char *path, struct message *message)
{
    if (exists(path))
        return message_write_failed(message, path, EEXIST);
    snprintf(file->path, sizeof file->path, "%s", path);
    for (int number = 1; number <= NUMBER_MOST; number++) {
        if (snprintf(file->draft, sizeof file->draft, "%s.part%d", path, number) >= PATH_MAX)
            return message_write_failed(message, path, ENAMETOOLONG);
        int draft = open(file->draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (draft >= 0) {
            close(draft);
            return true;
        }
        if (errno != EEXIST)
            break;
    }
    return message_write_failed(message, path, errno);
}

static bool sync_path(const char *path)
{
    int opened = open(path, O_RDONLY | O_CLOEXEC);
    bool synced = opened >= 0 && (fsync(opened) == 0 || errno == EINVAL);
    int cause = errno;
    if (opened >= 0)
        close(opened);
    errno = cause;
    return synced;
}

static bool sync_folder_of(const char *path)
{
    char folder[PATH_MAX];
    const char *slash = strrchr(path, '/');
    snprintf(folder, sizeof folder, "%.*s.", slash ? (int)(slash - path) + 1 : 0, path);
    /* A folder that may be written but not listed cannot be synced either. */
    return sync_path(folder) || errno == EACCES;
}

static bool take_name(const struct new_file *file)
{
    if (renameat2(AT_FDCWD, file->draft, AT_FDCWD, file->path, RENAME_NOREPLACE) == 0)
        return true;
    /* These two errors mean that the file system lacks the flag, as FUSE may. */
    if (errno != EINVAL && errno != ENOSYS)
        return false;
    if (!exists(file->path))
        return rename(file->draft, file->path) == 0;
    errno = EEXIST;
    return false;
}

bool new_file_finish(const struct new_file *file, struct message *message)
{
    bool is_named = sync_path(file->draft) && take_name(file);
    /* FAT keeps a file's size beside its name, and a new name has none until the file is synced. */
    if (is_named && sync_path(file->path) && sync_folder_of(file->path))
        return true;
    message_write_failed(message, file->path, errno);
    unlink(is_named ? file->path : file->draft);
    return false;
}

void new_file_abandon(const struct new_file *file)
{
    unlink(file->draft);
}

bool new_file_write(const char *path, const void *bytes, size_t size, struct message *message)
{
    struct new_file file;
    if (!new_file_begin(&file, path, message))
        return false;
    FILE *draft = fopen(file.draft, "we");
    bool written = draft && fwrite(bytes, 1, size, draft) == size && fflush(draft) == 0;
    int cause = errno;
    if (draft && fclose(draft) != 0 && written) {
        written = false;
        cause = errno;
    }
    if (written)
        return new_file_finish(&file, message);
    new_file_abandon(&file);
    return message_write_failed(message, path, cause);
}

static bool is_free(const char *path, const char *const *endings)
{
    for (; *endings; endings++) {
        char whole[PATH_MAX + 16];
        snprintf(whole, sizeof whole, "%s.%s", path, *endings);
        if (exists(whole))
            return false;
    }
    return true;
}

void new_file_free_name(char path[PATH_MAX], const char *folder, const char *stem,
                        const char *const *endings)
{
    struct phrase safe = phrase_of("%s", stem);
    utf8_make_printable(safe.text);
    for (char *letter = safe.text; *letter; letter++) {
        if (strchr("/\\:*?\"<>|", *letter) || (letter == safe.text && strchr(".-", *letter)))
            *letter = '_';
    }
    for (int number = 1; number <= NUMBER_MOST; number++) {
        snprintf(path, PATH_MAX, "%s/%s-%d", folder, safe.text, number);
        if (is_free(path, endings))
            return;
    }
}

bool new_file_has_ending(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot + 1, ending) == 0;
}
