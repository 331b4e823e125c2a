#include "roster/formats/biff.h"

#include <stdlib.h>

#include "base/decode.h"
#include "roster/sandbox.h"

enum { RECORD_CONTINUE = 0x3C, HEADER_SIZE = 4 };
enum { FLAG_WIDE = 1, FLAG_PHONETIC = 4, FLAG_RICH = 8, RUN_SIZE = 4 };

bool biff_next(struct biff_record *record)
{
    struct span rest = record->rest;
    size_t length = span_number(rest, 2, 2);
    /* A header of zeros is a lost sector, and going on would drop its rows in silence. */
    if (rest.length < HEADER_SIZE + length || span_number(rest, 0, HEADER_SIZE) == 0)
        return false;
    *record = (struct biff_record){span_number(rest, 0, 2), span_part(rest, HEADER_SIZE, length),
                                   span_part(rest, HEADER_SIZE + length, SIZE_MAX)};
    return true;
}

/* Returns whether there is a byte to read, which may be in a CONTINUE record. */
static bool has_more(struct biff_record *record)
{
    while (record->body.length == 0) {
        if (span_number(record->rest, 0, 2) != RECORD_CONTINUE || !biff_next(record))
            return false;
    }
    return true;
}

static bool take(struct biff_record *record, int size, uint32_t *number)
{
    *number = 0;
    for (int i = 0; i < size; i++) {
        if (!has_more(record))
            return false;
        *number |= (uint32_t)record->body.bytes[0] << 8 * i;
        record->body = span_part(record->body, 1, SIZE_MAX);
    }
    return true;
}

bool biff_skip(struct biff_record *record, size_t length)
{
    while (length > 0 && has_more(record)) {
        size_t step = span_part(record->body, 0, length).length;
        record->body = span_part(record->body, step, SIZE_MAX);
        length -= step;
    }
    return length == 0;
}

/* Gives UTF-16LE, and skips the formatting and the phonetic guide that follow the text. */
static bool take_unicode(struct biff_record *record, uint32_t count, char *units)
{
    uint32_t flags, runs, phonetic;
    /* Some programs end a record after the length of an empty string. */
    if (!take(record, 1, &flags))
        return count == 0;
    if (!take(record, flags & FLAG_RICH ? 2 : 0, &runs) ||
        !take(record, flags & FLAG_PHONETIC ? 4 : 0, &phonetic))
        return false;
    for (size_t i = 0; i < count; i++) {
        /* Each record that goes on with the characters says again how wide they are. */
        while (record->body.length == 0) {
            if (!take(record, 1, &flags))
                return false;
        }
        uint32_t unit;
        if (!take(record, flags & FLAG_WIDE ? 2 : 1, &unit))
            return false;
        units[2 * i] = (char)(unit & 0xFF);
        units[2 * i + 1] = (char)(unit >> 8);
    }
    return biff_skip(record, (size_t)runs * RUN_SIZE) && biff_skip(record, phonetic);
}

static bool take_bytes(struct biff_record *record, uint32_t count, char *bytes)
{
    for (uint32_t i = 0, byte; i < count; i++) {
        if (!take(record, 1, &byte))
            return false;
        bytes[i] = (char)byte;
    }
    return true;
}

char *biff_string(struct biff_record *record, int length_size, const char *charset)
{
    uint32_t count;
    if (!take(record, length_size, &count))
        return NULL;
    size_t size = charset ? count : 2 * (size_t)count;
    char *bytes = must_allocate(malloc(size + 1));
    char *text = NULL;
    if (charset ? take_bytes(record, count, bytes) : take_unicode(record, count, bytes))
        text = must_allocate(decode(charset ? charset : "UTF-16LE", bytes, size).text);
    free(bytes);
    return text;
}
