/* Finds the files on a stick that a teacher may mean. */
#pragma once

#include "base/message.h"

enum file_kind { FILE_CLASS_LIST, FILE_BACKUP };
enum { FOUND_FILE_MAX = 200, FOUND_PATH_CAPACITY = 1024 };
/* A search goes this many folders deep, and reads this many names. It also stops after 5 s. */
enum { FOUND_DEPTH_MAX = 4, FOUND_ENTRY_MAX = 20000 };

struct found_files {
    int count;
    bool has_more;                                   /* room or time ran out */
    char paths[FOUND_FILE_MAX][FOUND_PATH_CAPACITY]; /* from the folder; the shallowest first */
};

/* Finds files by ending, in any case, and sorts each depth by name, with 2 before 10. It skips
 * hidden and system files, links, an editor's lock files and, among lists, the game's own reports,
 * whose names begin with OWN_FILE_PREFIX. A path need not be valid UTF-8. */
bool stick_files_find(const char *folder, enum file_kind kind, struct found_files *found,
                      struct message *message);

#define OWN_FILE_PREFIX "make24-"
