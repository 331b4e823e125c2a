#include "base/strings.h"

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
