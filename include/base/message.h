/* A failure or a remark that a teacher may read, in whichever language is on when it is shown. A
 * function that takes one fills it exactly when it returns false or NULL. */
#pragma once

#include "base/error.h"
#include "base/strings.h"

struct trouble {
    enum string words;
    struct phrase first, second; /* for {0} and {1} */
};

/* `first` and `second` may be NULL. Control characters and broken UTF-8 in them become '?'. */
void trouble_write(struct trouble *trouble, enum string words, const char *first,
                   const char *second);
/* Always false, like error_set. */
#define trouble_set(...) (trouble_write(__VA_ARGS__), error_false())

/* For a failed write or read of this file, from an errno. Always false. */
bool trouble_writing(struct trouble *trouble, const char *path, int cause);
bool trouble_reading(struct trouble *trouble, const char *path, int cause);

/* As one line, which may be longer than a phrase. */
struct error trouble_told(const struct trouble *trouble, enum language language);
/* As a warning. */
void trouble_log(const struct trouble *trouble, enum language language);
