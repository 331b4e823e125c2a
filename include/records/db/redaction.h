/* Overwrites names in the damaged files that were set aside, which SQLite may be unable to read.
 *
 * In the bytes of a database each name follows its row's mark, {#CLASS.PUPIL.LENGTH}, so a former
 * name can be found although nobody kept it. Present names are also searched for as plain text, in
 * case the damage destroyed the mark. */
#pragma once

#include "base/person.h"
#include "records/db/folder.h"

struct leavers {
    int64_t class_id, pupil_id; /* only one is set; the other is 0 */
    int name_count;
    char names[CLASS_SIZE_MAX + 1][NAME_LIMIT + 1];
};

bool redact_damaged_files(struct folder *folder, const struct leavers *leavers);
