#include "base/message.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/log.h"
#include "base/utf8.h"

void message_init(struct message *message, enum string words, const char *first, const char *second)
{
    *message = (struct message){words, phrase_of("%s", first ? first : ""),
                                phrase_of("%s", second ? second : "")};
    utf8_make_printable(message->first.text);
    utf8_make_printable(message->second.text);
}

static const char *last_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash && slash[1] ? slash + 1 : path;
}

bool message_write_failed(struct message *message, const char *path, int cause)
{
    enum string words = cause == EEXIST                      ? STRING_FILE_EXISTS
                        : cause == ENOSPC || cause == EDQUOT ? STRING_FILE_NO_SPACE
                        : cause == EROFS                     ? STRING_FILE_READ_ONLY
                                                             : STRING_FILE_NOT_WRITTEN;
    return message_set(message, words, last_part(path), strerror(cause));
}

bool message_read_failed(struct message *message, const char *path, int cause)
{
    return message_set(message, STRING_FILE_NOT_READ, last_part(path), strerror(cause));
}

struct error message_text(const struct message *message, enum language language)
{
    struct error told;
    string_fill(told.text, sizeof told.text, language, message->words, message->first.text,
                message->second.text);
    return told;
}

void message_log(const struct message *message, enum language language)
{
    log_warning("%s", message_text(message, language).text);
}
