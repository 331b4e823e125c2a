#include "base/text_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/decode.h"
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

/* Without a byte-order mark, UTF-16 shows by the zero half of a first character that is ASCII. Of
 * the code pages that Windows calls ANSI, only China's matters, since it can hold a full-width =.
 */
static const char *encoding_of(const char *bytes, size_t length)
{
    if (length < 2 || strncmp(bytes, byte_order_mark, 3) == 0)
        return "UTF-8";
    if (memcmp(bytes, "\xFF\xFE", 2) == 0 || (bytes[0] && !bytes[1]))
        return "UTF-16LE";
    if (memcmp(bytes, "\xFE\xFF", 2) == 0 || (!bytes[0] && bytes[1]))
        return "UTF-16BE";
    return is_utf8(bytes) ? "UTF-8" : "GB18030";
}

char *text_file_read(const char *path, size_t limit, struct error *error)
{
    size_t length = 0;
    char *bytes = read_bytes(path, limit, &length, error);
    if (!bytes)
        return NULL;
    const char *encoding = encoding_of(bytes, length);
    char *text = decode(encoding, bytes, length).text;
    free(bytes);
    if (!text)
        error_set(error, "cannot convert %s from %s; save it as UTF-8", path, encoding);
    return text;
}

/* Returns any line ending as one LF. Looking ahead after a CR would block on a pipe. */
static int next_byte(struct lines *lines)
{
    int byte = getc(lines->file);
    if (byte == '\n' && lines->after_return)
        byte = getc(lines->file);
    lines->after_return = byte == '\r';
    return byte == '\r' ? '\n' : byte;
}

enum line_status text_file_next_line(struct lines *lines, char *line, size_t capacity,
                                     struct error *error)
{
    size_t length = 0;
    int byte;
    while ((byte = next_byte(lines)) != EOF && byte != '\n') {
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
    if (ferror(lines->file)) {
        error_set(error, "cannot read: %s", strerror(errno));
        return LINE_BAD;
    }
    if (byte == EOF && length == 0)
        return LINE_END;

    line[length] = '\0';
    if (strncmp(line, byte_order_mark, 3) == 0)
        memmove(line, line + 3, length - 2);
    return LINE_READ;
}

void text_file_skip_line(struct lines *lines)
{
    for (int byte = 0; byte != EOF && byte != '\n';)
        byte = next_byte(lines);
}
