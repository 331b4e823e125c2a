/* Writes a contest's standings for Excel and WPS: a row for each who took part, best first. */
#pragma once

#include "records/contests.h"

/* Writes each path as spreadsheet_write does. It needs no store, so any thread may call it. */
bool standings_write(const struct standings *standings, enum language language,
                     const char *const *paths, int path_count, struct message *message);
