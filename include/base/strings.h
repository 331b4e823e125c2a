/* Every text on the screen or on paper, in every language. The build checks the .po files in
 * fonts/languages and compiles them into tables; docs/development/languages.md describes them. The
 * tables are constant, so any thread may write in any language. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/phrase.h"
/* This generated header has enum string, enum language and LANGUAGE_COUNT. For static tables, its
 * FOR_EACH_LANGUAGE(ROW) lists {ROW(language, code, name)} for every language, with commas. */
#include "string_ids.inc"

/* en.po has the screens' strings first, then the messages, and then the strings for paper. */
enum { STRING_FIRST_MESSAGE = STRING_FILE_EXISTS, STRING_FIRST_ON_PAPER = STRING_PAPER_NAME };

struct language_traits {
    const char *code;         /* as in the `language` setting */
    const char *name;         /* in the language itself */
    bool uses_spaces;         /* between words and between sentences */
    int button_label_percent; /* a label's size, against the height of its button */
    int (*plural_form)(int number);
};

extern const struct language_traits languages[LANGUAGE_COUNT];

/* Returns the string with its blanks unfilled. Of a plural, it returns the last form. */
const char *string_in(enum language language, enum string string);
/* Replaces {0} with `first` and {1} with `second`. A plural takes the form that suits the number in
 * its blank, so callers never choose a form. */
struct phrase string_filled(enum language language, enum string string, const char *first,
                            const char *second);
/* Works like string_filled, for a line that may be longer than a phrase. */
void string_fill(char *line, size_t capacity, enum language language, enum string string,
                 const char *first, const char *second);

/* Returns the string to use at home, which speaks of no class or teacher. In the .po files its key
 * ends in _AT_HOME. Most strings are the same there. */
enum string string_at_home(enum string string);
