#include "base/phrase.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static size_t fitting_length(const char *text, size_t limit)
{
    size_t length = strnlen(text, limit);
    while (length > 0 && (text[length] & 0xC0) == 0x80)
        length--;
    return length;
}

__attribute__((format(printf, 2, 0))) static void append(struct phrase *phrase, const char *format,
                                                         va_list arguments)
{
    static const char mark[] = "\uFFFD";
    size_t used = strlen(phrase->text);
    size_t room = sizeof phrase->text - used;
    if ((size_t)vsnprintf(phrase->text + used, room, format, arguments) >= room)
        memcpy(phrase->text + fitting_length(phrase->text, PHRASE_CAPACITY - sizeof mark), mark,
               sizeof mark);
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

struct phrase phrase_cut(const char *text, int limit)
{
    return phrase_of("%.*s", (int)fitting_length(text, (size_t)limit), text);
}

struct phrase phrase_trimmed(const char *text)
{
    struct phrase phrase = phrase_of("%s", text + strspn(text, " "));
    for (size_t end = strlen(phrase.text); end > 0 && phrase.text[end - 1] == ' '; end--)
        phrase.text[end - 1] = '\0';
    return phrase;
}
