/* Turns the bytes of a file into a class list. This code runs inside the sandbox. */
#pragma once

#include "roster/list.h"

struct list_file {
    const char *bytes;
    size_t length;
};

/* The choices must be in range, but may name sheets and columns that the file lacks. */
void list_parse(const struct list_file *file, const struct list_choices *choices,
                struct list_result *result);
