#include "base/utf8.h"

#include <stdbool.h>
#include <string.h>
#include <utf8proc.h>

#include "base/util.h"

uint32_t utf8_next(const char **text)
{
    utf8proc_int32_t character = (unsigned char)**text;
    utf8proc_ssize_t length = character != 0;
    if (character >= 0x80)
        length = utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &character);
    *text += length < 0 ? 1 : length;
    return length < 0 ? UTF8_INVALID : (uint32_t)character;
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
    bool is_control = utf8proc_category((utf8proc_int32_t)character) == UTF8PROC_CATEGORY_CC;
    return is_control || character == UTF8_INVALID ? '?' : '\0';
}

void utf8_make_printable(char *text)
{
    rewrite(text, mark_unprintable);
}

/* Unicode's compatibility forms would not do here: they leave quotes alone, and turn ① into 1. */
static char ascii_twin(uint32_t character)
{
    static const uint32_t twins[][2] = {{0x00A0, ' '}, {0x3000, ' '}, {0xFEFF, ' '},
                                        {U'‘', '\''},  {U'’', '\''},  {U'“', '"'},
                                        {U'”', '"'},   {U'、', ','},  {U'。', '.'}};
    for (int i = 0; i < LENGTH(twins); i++) {
        if (character == twins[i][0])
            return (char)twins[i][1];
    }
    return (char)(character >= U'！' && character <= U'～' ? character - U'！' + '!' : 0);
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
