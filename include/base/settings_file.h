/* Settings files of `key = value` lines, as any PC's editor saves them. */
#pragma once

#include "base/settings_table.h"

enum { SETTINGS_FILE_LIMIT = 64 * 1024 };

struct complaints {
    void *data;
    void (*hear)(void *data, const char *complaint);
};

/* Applies each good line, and names each bad one by file and line, in the log when `complaints` is
 * NULL. False, with nothing applied, when the file cannot be read or is over the limit. */
bool settings_read_file(struct settings *settings, const char *path,
                        const struct complaints *complaints, struct error *error);
/* For a file that must never keep the game from starting: whatever is wrong is only logged. */
void settings_read_if_present(struct settings *settings, const char *path);
