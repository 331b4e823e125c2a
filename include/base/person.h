/* A person is a pupil's number and name, as a class list gives them and the records keep them. */
#pragma once

enum { CLASS_MAX = 50, CLASS_SIZE_MAX = 100 };
/* These limits are in bytes of UTF-8. */
enum { NUMBER_LIMIT = 24, NAME_LIMIT = 120 };

/* Either part may be empty, but not both. A number is text, so that 007 keeps its zeros. */
struct person {
    char number[NUMBER_LIMIT + 1];
    char name[NAME_LIMIT + 1];
};
