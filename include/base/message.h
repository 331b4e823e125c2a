/* A failure or a remark that a teacher may read, in whichever language is on when it is shown. A
 * function that takes one fills it exactly when it returns false or NULL. */
#pragma once

#include "base/error.h"
#include "base/strings.h"

struct message {
    enum string words;
    struct phrase first, second; /* for {0} and {1} */
};

/* `first` and `second` may be NULL. Control characters and broken UTF-8 in them become '?'. */
void message_init(struct message *message, enum string words, const char *first,
                  const char *second);
/* Always false, like error_set. */
#define message_set(...) (message_init(__VA_ARGS__), error_false())

/* For a failed write or read of this file, from an errno. Always false. */
bool message_write_failed(struct message *message, const char *path, int cause);
bool message_read_failed(struct message *message, const char *path, int cause);

/* As one line, which may be longer than a phrase. */
struct error message_text(const struct message *message, enum language language);
/* As a warning. */
void message_log(const struct message *message, enum language language);
