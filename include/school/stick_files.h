/* Finds the files on a stick that a teacher may mean. */
#pragma once

#include "base/trouble.h"

enum file_kind { FILE_CLASS_LIST, FILE_BACKUP };
enum { FOUND_FILE_MAX = 200, FOUND_PATH_CAPACITY = 1024 };

struct found_files {
    int count;
    bool has_more;                                   /* than it had room or time for */
    char paths[FOUND_FILE_MAX][FOUND_PATH_CAPACITY]; /* from the folder; the shallowest first */
};

/* By their endings, a few folders deep. It skips hidden and system files, links, an editor's lock
 * files and the game's own reports, whose names begin with OWN_FILE_PREFIX. */
bool stick_files_find(const char *folder, enum file_kind kind, struct found_files *found,
                      struct trouble *trouble);

#define OWN_FILE_PREFIX "make24-"
