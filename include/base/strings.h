/* Every word on the screen or on paper, in every language. A row in base/strings/ that lacks a
 * language, or leaves one empty, does not compile. */
#pragma once

#include <stddef.h>

#include "base/phrase.h"

enum language { LANGUAGE_ENGLISH, LANGUAGE_CHINESE };
enum { LANGUAGE_COUNT = 2 };

enum string {
#define STRING(id, english, chinese) STRING_##id,
#include "base/strings.def"
#undef STRING
    STRING_COUNT
};

/* Those before the troubles are on screens, and those after them are on paper. */
enum { STRING_FIRST_MESSAGE = STRING_FILE_EXISTS, STRING_FIRST_ON_PAPER = STRING_PAPER_NAME };

const char *string_in(enum language language, enum string string);
/* With {0} and {1} replaced by `first` and `second`, in whichever order the language has them. */
struct phrase string_filled(enum language language, enum string string, const char *first,
                            const char *second);
/* The same for a line that may be longer than a phrase. */
void string_fill(char *line, size_t capacity, const char *words, const char *first,
                 const char *second);
