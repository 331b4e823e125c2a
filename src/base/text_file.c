#include "base/text_file.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

static const char byte_order_mark[] = "\xEF\xBB\xBF";

static char *read_bytes(const char *path, size_t limit, size_t *length, struct error *error)
{
    char *bytes = calloc(limit + 2, 1);
    FILE *file = bytes ? fopen(path, "rbe") : NULL;
    if (file)
        *length = fread(bytes, 1, limit + 1, file);

    bool good = true;
    if (!file || ferror(file))
        good = error_set(error, "cannot read %s: %s", path, strerror(errno));
    else if (*length > limit)
        good = error_set(error, "%s is over the limit of %zu KB", path, limit / 1024);
    if (file)
        fclose(file);
    if (good)
        return bytes;
    free(bytes);
    return NULL;
}

static bool is_utf8(const char *text)
{
    for (uint32_t character; (character = utf8_next(&text));) {
        if (character == UTF8_INVALID)
            return false;
    }
    return true;
}

/* NULL for UTF-8. Without a byte-order mark, UTF-16 shows by the zero half of a first character
 * that is ASCII. What Windows calls ANSI matters only in China, where it can hold a full-width =.
 */
static const char *encoding_of(const char *bytes, size_t length)
{
    if (length < 2 || strncmp(bytes, byte_order_mark, 3) == 0)
        return NULL;
    if (memcmp(bytes, "\xFF\xFE", 2) == 0 || (bytes[0] && !bytes[1]))
        return "UTF-16LE";
    if (memcmp(bytes, "\xFE\xFF", 2) == 0 || (!bytes[0] && bytes[1]))
        return "UTF-16BE";
    return is_utf8(bytes) ? NULL : "GB18030";
}

/* What cannot be converted becomes '?', and spoils only its own line. */
static char *convert(const char *encoding, char *bytes, size_t *length)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (converter == (iconv_t)-1) /* NOLINT(performance-no-int-to-ptr): iconv's failure value */
        return NULL;
    size_t unit = encoding[0] == 'U' ? 2 : 1;
    size_t room = *length * 3;
    char *text = calloc(room + 1, 1);
    char *end = text;
    while (text && iconv(converter, &bytes, length, &end, &room) == (size_t)-1 && *length >= unit) {
        bytes += unit;
        *length -= unit;
        *end++ = '?';
        room--;
    }
    iconv_close(converter);
    *length = (size_t)(end - text);
    return text;
}

/* Drops the byte-order mark and the zeros that a power cut can leave, and evens out line ends. */
static void tidy(char *text, size_t length)
{
    char *end = text;
    for (size_t i = strncmp(text, byte_order_mark, 3) == 0 ? 3 : 0; i < length; i++) {
        if (text[i] == '\r' && text[i + 1] != '\n')
            *end++ = '\n';
        else if (text[i] != '\r' && text[i] != '\0')
            *end++ = text[i];
    }
    *end = '\0';
}

char *text_file_read(const char *path, size_t limit, struct error *error)
{
    size_t length = 0;
    char *text = read_bytes(path, limit, &length, error);
    const char *encoding = text ? encoding_of(text, length) : NULL;
    if (encoding) {
        char *bytes = text;
        text = convert(encoding, bytes, &length);
        free(bytes);
        if (!text)
            error_set(error, "cannot convert %s from %s; save it as UTF-8", path, encoding);
    }
    if (text)
        tidy(text, length);
    return text;
}

enum line_status text_file_next_line(FILE *file, char *line, size_t capacity, struct error *error)
{
    size_t length = 0;
    int byte;
    while ((byte = getc(file)) != EOF && byte != '\n') {
        if (byte == '\0') {
            error_set(error, "this is not UTF-8 text");
            return LINE_BAD;
        }
        if (length + 1 == capacity) {
            error_set(error, "the line is over the limit of %zu bytes", capacity - 1);
            return LINE_BAD;
        }
        line[length++] = (char)byte;
    }
    if (ferror(file)) {
        error_set(error, "cannot read: %s", strerror(errno));
        return LINE_BAD;
    }
    if (byte == EOF && length == 0)
        return LINE_END;

    line[length - (length > 0 && line[length - 1] == '\r')] = '\0';
    if (strncmp(line, byte_order_mark, 3) == 0)
        memmove(line, line + 3, length - 2);
    return LINE_READ;
}

void text_file_skip_line(FILE *file)
{
    for (int byte = 0; byte != EOF && byte != '\n';)
        byte = getc(file);
}
