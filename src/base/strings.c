#include "base/strings.h"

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

struct phrase string_filled(enum language language, enum string string, const char *first,
                            const char *second)
{
    struct phrase phrase = {""};
    const char *text = string_in(language, string);
    for (const char *gap; (gap = strchr(text, '{')); text = gap + strlen("{0}"))
        phrase_append(&phrase, "%.*s%s", (int)(gap - text), text, gap[1] == '0' ? first : second);
    phrase_append(&phrase, "%s", text);
    return phrase;
}
