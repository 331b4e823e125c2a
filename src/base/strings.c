#include "base/strings.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/parse.h"

struct translation {
    const char *text;
    const char *const *plural_forms; /* NULL if the string has no plural */
    int counted_blank;               /* 0 or 1: the blank whose number chooses the form */
};

#include "string_table.inc"

const char *string_in(enum language language, enum string string)
{
    return translations[language][string].text;
}

void string_fill(char *line, size_t capacity, enum language language, enum string string,
                 const char *first, const char *second)
{
    const char *blanks[] = {first ? first : "", second ? second : ""};
    const struct translation *translation = &translations[language][string];
    const char *text = translation->text;
    int number;
    if (translation->plural_forms &&
        parse_int(blanks[translation->counted_blank], 0, INT_MAX, &number))
        text = translation->plural_forms[languages[language].plural_form(number)];

    line[0] = '\0';
    for (const char *blank; (blank = strchr(text, '{')); text = blank + strlen("{0}")) {
        size_t used = strlen(line);
        snprintf(line + used, capacity - used, "%.*s%s", (int)(blank - text), text,
                 blanks[blank[1] == '1']);
    }
    size_t used = strlen(line);
    snprintf(line + used, capacity - used, "%s", text);
}

struct phrase string_filled(enum language language, enum string string, const char *first,
                            const char *second)
{
    char line[2 * PHRASE_CAPACITY];
    string_fill(line, sizeof line, language, string, first, second);
    return phrase_of("%s", line);
}

enum string string_at_home(enum string string)
{
    return strings_at_home[string] ? strings_at_home[string] : string;
}
