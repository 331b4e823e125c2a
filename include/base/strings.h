/* Every word on the screen, in every language. A row of base/strings.def that lacks a language,
 * or leaves one empty, does not compile. */
#pragma once

#include "base/phrase.h"

enum language { LANGUAGE_ENGLISH, LANGUAGE_CHINESE };
enum { LANGUAGE_COUNT = 2 };

enum string {
#define STRING(id, english, chinese) STRING_##id,
#include "base/strings.def"
#undef STRING
    STRING_COUNT
};

const char *string_in(enum language language, enum string string);
/* With {0} and {1} replaced by `first` and `second`, in whichever order the language has them. */
struct phrase string_filled(enum language language, enum string string, const char *first,
                            const char *second);
