/* Settings files of `key = value` lines, as any PC's editor saves them. */
#pragma once

#include "base/settings.h"

enum { SETTINGS_FILE_LIMIT = 64 * 1024 };

/* Applies each good line, and logs each bad one by file and line. False, with nothing applied,
 * when the file cannot be read or is over the limit. */
bool settings_read_file(struct settings *settings, const char *path, struct error *error);
