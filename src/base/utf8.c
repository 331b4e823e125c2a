#include "base/utf8.h"

#include <stdbool.h>
#include <string.h>

uint32_t utf8_next(const char **text)
{
    static const uint32_t least_for_length[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*text;
    if (bytes[0] == 0)
        return 0;
    *text += 1;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return UTF8_INVALID;

    int length = bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    uint32_t character = bytes[0] & (0x7FU >> length);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return UTF8_INVALID;
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < least_for_length[length] || character > 0x10FFFF || surrogate)
        return UTF8_INVALID;
    *text += length - 1;
    return character;
}

/* Replaces each character for which `replacement` gives an ASCII one other than 0. */
static void rewrite(char *text, char (*replacement)(uint32_t))
{
    const char *next = text;
    while (*next) {
        const char *start = next;
        char ascii = replacement(utf8_next(&next));
        if (ascii) {
            *text++ = ascii;
        } else {
            memmove(text, start, (size_t)(next - start));
            text += next - start;
        }
    }
    *text = '\0';
}

static char mark_unprintable(uint32_t character)
{
    bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    return control || character == UTF8_INVALID ? '?' : '\0';
}

void utf8_make_printable(char *text)
{
    rewrite(text, mark_unprintable);
}

static char ascii_twin(uint32_t character)
{
    if (character >= 0xFF01 && character <= 0xFF5E)
        return (char)(character - 0xFF01 + '!');
    switch (character) {
    case 0x00A0:
    case 0x3000:
    case 0xFEFF:
        return ' ';
    case 0x2018:
    case 0x2019:
        return '\'';
    case 0x201C:
    case 0x201D:
        return '"';
    case 0x3001:
        return ',';
    case 0x3002:
        return '.';
    default:
        return '\0';
    }
}

void utf8_fold_to_ascii(char *text)
{
    rewrite(text, ascii_twin);
}

void utf8_drop_last(char *text)
{
    char *end = text + strlen(text);
    while (end > text && (*--end & 0xC0) == 0x80)
        continue;
    *end = '\0';
}
