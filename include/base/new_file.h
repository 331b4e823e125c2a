/* Writes a file that never replaces another, and that takes its name only once it is whole and on
 * the disk. It works on FAT, exFAT and NTFS too. */
#pragma once

#include <limits.h>

#include "base/message.h"

struct new_file {
    char path[PATH_MAX];
    char draft[PATH_MAX]; /* an empty file beside `path`, for the caller to write and close */
};

bool new_file_begin(struct new_file *file, const char *path, struct message *message);
/* Both functions leave no draft behind, whatever happens. */
bool new_file_finish(const struct new_file *file, struct message *message);
void new_file_abandon(const struct new_file *file);

/* Begins, writes and finishes a file whose bytes are in memory. */
bool new_file_write(const char *path, const void *bytes, size_t size, struct message *message);

/* Sets `path` to the first of FOLDER/STEM-1, FOLDER/STEM-2, ... that names no file with any of the
 * `endings`, a list that ends in NULL. In the stem, what a file name cannot hold becomes '_'. */
void new_file_free_name(char path[PATH_MAX], const char *folder, const char *stem,
                        const char *const *endings);

/* Tells whether the path ends in a dot and this ending, in upper or lower case. */
bool new_file_has_ending(const char *path, const char *ending);
