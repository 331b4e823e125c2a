#include "base/message.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/log.h"
#include "base/utf8.h"

void trouble_write(struct trouble *trouble, enum string words, const char *first,
                   const char *second)
{
    *trouble = (struct trouble){words, phrase_of("%s", first ? first : ""),
                                phrase_of("%s", second ? second : "")};
    utf8_make_printable(trouble->first.text);
    utf8_make_printable(trouble->second.text);
}

static const char *last_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash && slash[1] ? slash + 1 : path;
}

bool trouble_writing(struct trouble *trouble, const char *path, int cause)
{
    enum string words = cause == EEXIST                      ? STRING_FILE_EXISTS
                        : cause == ENOSPC || cause == EDQUOT ? STRING_FILE_NO_SPACE
                        : cause == EROFS                     ? STRING_FILE_READ_ONLY
                                                             : STRING_FILE_NOT_WRITTEN;
    return trouble_set(trouble, words, last_part(path), strerror(cause));
}

bool trouble_reading(struct trouble *trouble, const char *path, int cause)
{
    return trouble_set(trouble, STRING_FILE_NOT_READ, last_part(path), strerror(cause));
}

struct error trouble_told(const struct trouble *trouble, enum language language)
{
    struct error told;
    string_fill(told.text, sizeof told.text, string_in(language, trouble->words),
                trouble->first.text, trouble->second.text);
    return told;
}

void trouble_log(const struct trouble *trouble, enum language language)
{
    log_warning("%s", trouble_told(trouble, language).text);
}
