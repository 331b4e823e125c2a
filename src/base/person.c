#include "base/person.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

#include "base/utf8.h"

struct phrase person_in_full(const struct person *person)
{
    return phrase_of("%s%s%s", person->number, person->number[0] && person->name[0] ? " " : "",
                     person->name);
}

const char *person_name_or_number(const struct person *person)
{
    return person->name[0] ? person->name : person->number;
}

struct phrase class_name_of_copy(const char *name, int copy)
{
    struct phrase numbered = phrase_of("%s", name);
    while (strlen(numbered.text) > NAME_LIMIT - sizeof " (999)")
        utf8_drop_last(numbered.text);
    phrase_append(&numbered, " (%d)", copy);
    return numbered;
}

static bool is_telling(uint32_t c)
{
    bool is_letter = c < 0x80 ? isalnum((int)c) : c >= 0xC0 && (c < 0x2000 || c > 0x3040);
    return is_letter && c != U'年' && c != U'级' && c != U'級' && c != U'班';
}

/* Returns 0 for anything but a Chinese numeral. */
static int value_of_numeral(uint32_t character)
{
    static const uint32_t numerals[] = U"一二三四五六七八九";
    for (int i = 0; numerals[i]; i++) {
        if (numerals[i] == character)
            return i + 1;
    }
    return 0;
}

struct phrase class_key(const char *name)
{
    struct phrase folded = phrase_of("%s", name);
    utf8_fold_to_ascii(folded.text);
    for (char *at = folded.text; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    struct phrase key = {""};
    bool in_number = false;
    for (const char *next = folded.text; *next && strlen(key.text) < NAME_LIMIT;) {
        const char *start = next;
        uint32_t character = utf8_next(&next);
        bool is_digit = character >= '0' && character <= '9';
        /* Each number starts with a mark, so that 1(11) and 11(1) stay apart. */
        if (value_of_numeral(character))
            phrase_append(&key, "#%d", value_of_numeral(character));
        else if (is_telling(character))
            phrase_append(&key, "%s%.*s", is_digit && !in_number ? "#" : "", (int)(next - start),
                          start);
        in_number = is_digit;
    }
    return key;
}
