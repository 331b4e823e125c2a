#include "jobs/stick_files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/clock.h"
#include "records/db/backup.h"

#define SEARCH_PATIENCE (5 * SECOND)
enum { FOLDER_MAX = 500 };

static const char *const LIST_ENDINGS[] = {"csv", "tsv", "txt", "xlsx", "xls", "et"};
static const char *const SYSTEM_FOLDERS[] = {
    "System Volume Information", "$RECYCLE.BIN", "RECYCLER", "RECYCLED", "__MACOSX", "LOST.DIR"};

/* The search goes breadth first, so that a limit cuts off the deepest files. */
struct search {
    enum file_kind kind;
    struct found_files *found;
    int64_t deadline;
    int entries;
    int folder_count;
    char folders[FOLDER_MAX][FOUND_PATH_CAPACITY]; /* each empty, or ending in a slash */
};

static bool is_among(const char *name, const char *const *names, int count)
{
    for (int i = 0; i < count; i++)
        if (strcasecmp(name, names[i]) == 0)
            return true;
    return false;
}

static bool is_of_kind(const char *name, enum file_kind kind)
{
    const char *dot = strrchr(name, '.');
    if (!dot)
        return false;
    if (kind == FILE_BACKUP)
        return strcasecmp(dot + 1, BACKUP_ENDING) == 0;
    return is_among(dot + 1, LIST_ENDINGS, LENGTH(LIST_ENDINGS)) &&
           strncasecmp(name, OWN_FILE_PREFIX, strlen(OWN_FILE_PREFIX)) != 0;
}

static bool is_hidden(const char *name)
{
    return name[0] == '.' || strncmp(name, "~$", 2) == 0 ||
           is_among(name, SYSTEM_FOLDERS, LENGTH(SYSTEM_FOLDERS));
}

static int depth_of(const char *path)
{
    int depth = 0;
    for (; *path; path++)
        depth += *path == '/';
    return depth;
}

static int compare_paths(const void *a, const void *b)
{
    int deeper = depth_of(a) - depth_of(b);
    return deeper ? deeper : strverscmp(a, b);
}

/* Not every file system tells the type with the name. */
static int type_of(DIR *folder, const struct dirent *entry)
{
    struct stat status;
    if (entry->d_type == DT_UNKNOWN &&
        fstatat(dirfd(folder), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0)
        return (int)IFTODT(status.st_mode);
    return entry->d_type;
}

static void consider(struct search *search, const char *parent, const char *name, int type)
{
    struct found_files *found = search->found;
    bool is_folder = type == DT_DIR && depth_of(parent) < FOUND_DEPTH_MAX;
    if (is_hidden(name) || !(is_folder || (type == DT_REG && is_of_kind(name, search->kind))))
        return;
    char path[FOUND_PATH_CAPACITY];
    int length = snprintf(path, sizeof path, "%s%s%s", parent, name, is_folder ? "/" : "");
    bool is_full = is_folder ? search->folder_count == FOLDER_MAX : found->count == FOUND_FILE_MAX;
    if (is_full || length >= FOUND_PATH_CAPACITY)
        found->has_more = true;
    else
        memcpy(is_folder ? search->folders[search->folder_count++] : found->paths[found->count++],
               path, (size_t)length + 1);
}

static bool must_stop(struct search *search)
{
    bool is_spent = search->entries > FOUND_ENTRY_MAX || clock_now() > search->deadline;
    search->found->has_more |= is_spent;
    return is_spent;
}

/* Returns 0 or an errno. */
static int look_in(struct search *search, const char *top, const char *parent)
{
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/%s", top, parent) >= PATH_MAX)
        return ENAMETOOLONG;
    DIR *folder = opendir(path);
    if (!folder)
        return errno;
    int cause = 0;
    for (; !must_stop(search); search->entries++) {
        errno = 0;
        const struct dirent *entry = readdir(folder);
        if (!entry) {
            cause = errno;
            break;
        }
        consider(search, parent, entry->d_name, type_of(folder, entry));
    }
    closedir(folder);
    return cause;
}

bool stick_files_find(const char *folder, enum file_kind kind, struct found_files *found,
                      struct message *message)
{
    found->count = 0;
    found->has_more = false;
    struct search *search = calloc(1, sizeof *search);
    if (!search)
        return message_set(message, STRING_NO_MEMORY, NULL, NULL);
    search->kind = kind;
    search->found = found;
    search->deadline = clock_now() + SEARCH_PATIENCE;

    int cause = look_in(search, folder, "");
    /* One damaged folder must not hide the files in the others. */
    for (int i = 0; !cause && i < search->folder_count && !must_stop(search); i++)
        if (look_in(search, folder, search->folders[i]) != 0)
            found->has_more = true;
    free(search);
    qsort(found->paths, (size_t)found->count, sizeof found->paths[0], compare_paths);
    return !cause || message_read_failed(message, folder, cause);
}
