#include "records/db/redaction.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    PIECE = 1 << 16,
    OVERLAP = 256,     /* longer than a mark and the text after it */
    SHORTEST_NAME = 3, /* a shorter name would be found all over the file */
    REDACTED = '*',
};

/* The piece must be followed by a zero byte, which stops strtoll. */
static bool redact_marked(char *piece, size_t size, const struct leavers *leavers)
{
    bool has_changed = false;
    char *end = piece + size;
    for (char *at = piece; (at = memmem(at, (size_t)(end - at), "{#", 2));) {
        int64_t class_id = strtoll(at + 2, &at, 10);
        int64_t pupil_id = *at == '.' ? strtoll(at + 1, &at, 10) : 0;
        int64_t length = *at == '.' ? strtoll(at + 1, &at, 10) : 0;
        bool is_leaver =
            leavers->pupil_id ? pupil_id == leavers->pupil_id : class_id == leavers->class_id;
        if (is_leaver && *at == '}' && length > 0 && length <= NUMBER_LIMIT + NAME_LIMIT &&
            length < end - at) {
            memset(at + 1, REDACTED, (size_t)length);
            has_changed = true;
        }
    }
    return has_changed;
}

static bool redact_name(char *piece, size_t size, const char *name)
{
    bool has_changed = false;
    size_t length = strlen(name);
    for (char *at = piece;
         length >= SHORTEST_NAME && (at = memmem(at, size - (size_t)(at - piece), name, length));
         at += length) {
        memset(at, REDACTED, length);
        has_changed = true;
    }
    return has_changed;
}

static bool redact_file(int file, const struct leavers *leavers)
{
    char piece[PIECE + OVERLAP + 1];
    for (off_t offset = 0;; offset += PIECE) {
        ssize_t size = pread(file, piece, PIECE + OVERLAP, offset);
        if (size <= 0)
            return size == 0 && fsync(file) == 0;
        piece[size] = '\0';
        bool has_changed = redact_marked(piece, (size_t)size, leavers);
        for (int i = 0; i < leavers->name_count; i++)
            has_changed |= redact_name(piece, (size_t)size, leavers->names[i]);
        if (has_changed && pwrite(file, piece, (size_t)size, offset) != size)
            return false;
    }
}

bool redact_damaged_files(struct folder *folder, const struct leavers *leavers)
{
    DIR *listing = opendir(folder->path);
    if (!listing)
        return folder_note(folder, false);
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (strncmp(entry->d_name, DAMAGED_PREFIX, strlen(DAMAGED_PREFIX)) != 0)
            continue;
        int file = folder_open_file(folder, entry->d_name, O_RDWR);
        if (file >= 0) {
            folder_note(folder, redact_file(file, leavers));
            close(file);
        }
    }
    closedir(listing);
    return !folder->fault;
}
