/* The names of pupils and of classes, as a class list gives them and the records keep them. */
#pragma once

#include "base/phrase.h"

enum { CLASS_MAX = 50, CLASS_SIZE_MAX = 100 };
/* These limits are in bytes of UTF-8. */
enum { NUMBER_LIMIT = 24, NAME_LIMIT = 120 };

/* Either part may be empty, but not both. A number is text, so that 007 keeps its zeros. */
struct person {
    char number[NUMBER_LIMIT + 1];
    char name[NAME_LIMIT + 1];
};

/* Returns the number, and then the name. */
struct phrase person_in_full(const struct person *person);
const char *person_name_or_number(const struct person *person);

/* Returns a name like "3A (2)", within NAME_LIMIT, for a class whose own name is taken. */
struct phrase class_name_of_copy(const char *name, int copy);
/* Returns the same text for each spelling, such as 三(1)班, 三1班 and 三年级一班. It is empty for a
 * name without a letter or a digit. The records keep checksums of it, so it must not change. */
struct phrase class_key(const char *name);
