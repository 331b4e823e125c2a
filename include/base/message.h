/* A message is a failure or a remark that a teacher may read. It becomes text only when it is
 * shown, in the language of that moment. A function that takes a message fills it exactly when the
 * function returns false or NULL. */
#pragma once

#include "base/error.h"
#include "base/strings.h"

struct message {
    enum string words;
    struct phrase first, second; /* for {0} and {1} */
    int cause;                   /* 0, or an errno whose translation takes the place of `second` */
};

/* `first` and `second` may be NULL. Control characters and broken UTF-8 in them become '?'. */
void message_init(struct message *message, enum string words, const char *first,
                  const char *second);
/* This macro is always false, so that a caller can return its result. */
#define message_set(...) (message_init(__VA_ARGS__), error_false())

/* These functions describe a failure from its errno, and return false. */
bool message_write_failed(struct message *message, const char *path, int cause);
bool message_read_failed(struct message *message, const char *path, int cause);

/* Returns the message as one line, which may be longer than a phrase. */
struct error message_text(const struct message *message, enum language language);
void message_log(const struct message *message, enum language language);
