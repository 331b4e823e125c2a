/* Chooses the class that each part of a list goes into, for the preview and the command alike. The
 * teacher's wish comes first, then the class that has the part's pupils, then the part's own name
 * in any spelling. No two parts go into one class. */
#pragma once

#include "records/roster.h"
#include "roster/list.h"

/* A part is one of the list's classes, or the whole list, and goes into one class on the device. */
struct part {
    int class; /* or WHOLE_LIST */
    struct phrase target;
};

/* This is where the teacher has chosen to import a part, if anywhere. */
struct wish {
    char class_name[NAME_LIMIT + 1];
    bool wants_new_class; /* even if the part's own name is taken */
};

struct targets {
    struct wish wishes[LIST_CLASS_MAX + 1]; /* for the whole list, and then for each class */
    int count;
    struct part parts[LIST_CLASS_MAX];
};

/* Fills the target of each part, which must be empty. `name` is the whole list's own name. */
void targets_choose(struct targets *targets, const struct class_list *list, const char *name,
                    const struct roster *roster);
