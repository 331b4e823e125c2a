/* Writes a file that never replaces another, and that takes its name only once it is whole and on
 * the disk. It works on FAT, exFAT and NTFS too. */
#pragma once

#include <limits.h>

#include "base/message.h"

struct new_file {
    char path[PATH_MAX];
    char draft[PATH_MAX]; /* an empty file beside it, for the caller to write and close */
};

bool new_file_begin(struct new_file *file, const char *path, struct message *message);
/* Each removes the draft, whatever happens. */
bool new_file_finish(const struct new_file *file, struct message *message);
void new_file_abandon(const struct new_file *file);

/* All three steps, for bytes that are in memory. */
bool new_file_write(const char *path, const void *bytes, size_t size, struct message *message);

/* The first of FOLDER/STEM-1.ENDING, FOLDER/STEM-2.ENDING, ... that is free with every one of the
 * endings, which end in NULL. It comes without an ending. The stem may be any text: what a file
 * name cannot hold becomes '_'. */
void new_file_free_name(char path[PATH_MAX], const char *folder, const char *stem,
                        const char *const *endings);

/* Whether the path ends in a dot and this ending, in either case. */
bool new_file_has_ending(const char *path, const char *ending);
