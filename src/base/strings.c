#include "base/strings.h"

#include <stdio.h>
#include <string.h>

#define STRING(id, english, chinese) \
    _Static_assert(sizeof(english) > 1 && sizeof(chinese) > 1, #id " is empty in one language");
#include "base/strings.def"
#undef STRING

static const char *const strings[STRING_COUNT][LANGUAGE_COUNT] = {
#define STRING(id, english, chinese) {english, chinese},
#include "base/strings.def"
#undef STRING
};

const char *string_in(enum language language, enum string string)
{
    return strings[string][language];
}

void string_fill(char *line, size_t capacity, const char *words, const char *first,
                 const char *second)
{
    line[0] = '\0';
    for (const char *gap; (gap = strchr(words, '{')); words = gap + strlen("{0}")) {
        size_t used = strlen(line);
        snprintf(line + used, capacity - used, "%.*s%s", (int)(gap - words), words,
                 gap[1] == '0' ? first : second);
    }
    size_t used = strlen(line);
    snprintf(line + used, capacity - used, "%s", words);
}

struct phrase string_filled(enum language language, enum string string, const char *first,
                            const char *second)
{
    char line[2 * PHRASE_CAPACITY];
    string_fill(line, sizeof line, string_in(language, string), first, second);
    return phrase_of("%s", line);
}
