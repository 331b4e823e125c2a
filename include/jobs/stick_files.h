/* Finds the files on a stick that a teacher may mean. */
#pragma once

#include "base/message.h"

enum file_kind { FILE_CLASS_LIST, FILE_BACKUP };
enum { FOUND_FILE_MAX = 200, FOUND_PATH_CAPACITY = 1024 };
/* How many folders deep it looks, and at how many names in all. It also stops after 5 s. */
enum { FOUND_DEPTH_MAX = 4, FOUND_ENTRY_MAX = 20000 };

struct found_files {
    int count;
    bool has_more;                                   /* than it had room or time for */
    char paths[FOUND_FILE_MAX][FOUND_PATH_CAPACITY]; /* from the folder; the shallowest first */
};

/* By their endings, in any case, and sorted by name within each depth, with 2 before 10. It skips
 * hidden and system files, links, an editor's lock files and, among lists, the game's own reports,
 * whose names begin with OWN_FILE_PREFIX. A path need not be valid UTF-8. */
bool stick_files_find(const char *folder, enum file_kind kind, struct found_files *found,
                      struct message *message);

#define OWN_FILE_PREFIX "make24-"
