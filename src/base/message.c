#include "base/message.h"

#include <errno.h>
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

static bool file_failed(struct message *message, enum string words, const char *path, int cause)
{
    const char *slash = strrchr(path, '/');
    message_init(message, words, slash && slash[1] ? slash + 1 : path, strerror(cause));
    message->cause = cause ? cause : EIO;
    return false;
}

bool message_write_failed(struct message *message, const char *path, int cause)
{
    enum string words = cause == EEXIST                      ? STRING_FILE_EXISTS
                        : cause == ENOSPC || cause == EDQUOT ? STRING_FILE_NO_SPACE
                        : cause == EROFS                     ? STRING_FILE_READ_ONLY
                                                             : STRING_FILE_NOT_WRITTEN;
    return file_failed(message, words, path, cause);
}

bool message_read_failed(struct message *message, const char *path, int cause)
{
    return file_failed(message, STRING_FILE_NOT_READ, path, cause);
}

/* strerror speaks only English, so another language gives a rare error by its number. */
static struct phrase cause_text(const struct message *message, enum language language)
{
    static const struct {
        int cause;
        enum string words;
    } known[] = {{ENOENT, STRING_CAUSE_ENOENT},
                 {EACCES, STRING_CAUSE_EACCES},
                 {EPERM, STRING_CAUSE_EPERM},
                 {EIO, STRING_CAUSE_EIO},
                 {EISDIR, STRING_CAUSE_EISDIR},
                 {ENOTDIR, STRING_CAUSE_ENOTDIR},
                 {ENAMETOOLONG, STRING_CAUSE_ENAMETOOLONG},
                 {EFBIG, STRING_CAUSE_EFBIG},
                 {ELOOP, STRING_CAUSE_ELOOP},
                 {ENOMEM, STRING_CAUSE_ENOMEM},
                 {EMFILE, STRING_CAUSE_EMFILE},
                 {ENODEV, STRING_CAUSE_ENODEV},
                 {EINVAL, STRING_CAUSE_EINVAL}};
    for (int i = 0; i < LENGTH(known); i++) {
        if (known[i].cause == message->cause)
            return string_filled(language, known[i].words, NULL, NULL);
    }
    if (language == LANGUAGE_ENGLISH)
        return message->second;
    return string_filled(language, STRING_CAUSE_OTHER, phrase_of_int(message->cause).text, NULL);
}

struct error message_text(const struct message *message, enum language language)
{
    struct phrase second = message->cause ? cause_text(message, language) : message->second;
    struct error line;
    string_fill(line.text, sizeof line.text, language, message->words, message->first.text,
                second.text);
    return line;
}

void message_log(const struct message *message, enum language language)
{
    log_warning("%s", message_text(message, language).text);
}
