#include "base/phrase.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void mark_as_cut(struct phrase *phrase)
{
    static const char mark[] = "\uFFFD";
    size_t end = sizeof phrase->text - sizeof mark;
    while (end > 0 && (phrase->text[end] & 0xC0) == 0x80)
        end--;
    memcpy(phrase->text + end, mark, sizeof mark);
}

__attribute__((format(printf, 2, 0))) static void append(struct phrase *phrase, const char *format,
                                                         va_list arguments)
{
    size_t used = strlen(phrase->text);
    size_t room = sizeof phrase->text - used;
    if ((size_t)vsnprintf(phrase->text + used, room, format, arguments) >= room)
        mark_as_cut(phrase);
}

struct phrase phrase_of(const char *format, ...)
{
    struct phrase phrase = {""};
    va_list arguments;
    va_start(arguments, format);
    append(&phrase, format, arguments);
    va_end(arguments);
    return phrase;
}

struct phrase phrase_of_int(int number)
{
    /* Every card has several numbers in every frame, and printf is slow to start. */
    if (number >= 10 && number < 100)
        return (struct phrase){{(char)('0' + number / 10), (char)('0' + number % 10)}};
    return number >= 0 && number < 10 ? (struct phrase){{(char)('0' + number)}}
                                      : phrase_of("%d", number);
}

void phrase_append(struct phrase *phrase, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append(phrase, format, arguments);
    va_end(arguments);
}
