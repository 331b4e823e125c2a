/* All the reading of a class list, as it is done in the confined process. */
#pragma once

#include "roster/class_list.h"

/* It holds no pointer that matters, so it can be sent through a pipe. */
struct list_answer {
    enum list_status status;
    struct message message;
    struct class_list list;
    struct person people[LIST_ROW_MAX];
};

struct list_file {
    const char *path; /* FreeXL opens an xls for itself */
    const char *bytes;
    size_t length;
};

/* The choices must be in range, but may name sheets and columns that the file lacks. */
void list_parse(const struct list_file *file, const struct list_choices *choices,
                struct list_answer *answer);

/* Whether all its counts are in range and all its text is ended, valid and printable. */
bool list_answer_is_sound(const struct list_answer *answer);
