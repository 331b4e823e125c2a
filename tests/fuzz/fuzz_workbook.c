/* The input is an xls, or the parts of an xlsx. The parts are zipped here, since a mutated zip file
 * would seldom pass its checksums. */
#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "fuzz.h"
#include "roster/parse.h"

static void parse(const char *bytes, size_t length)
{
    static struct list_result result;
    list_parse(&(struct list_file){bytes, length}, &LIST_ALL_GUESSED, &result);
    if (!list_result_is_valid(&result))
        abort();
}

/* Zero bytes separate the names and texts of the parts. */
static zip_source_t *zip_parts(const char *next, const char *end)
{
    zip_source_t *bytes = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *archive = zip_open_from_source(bytes, ZIP_TRUNCATE, NULL);
    zip_source_keep(bytes);
    for (const char *text; next < end && (text = memchr(next, 0, (size_t)(end - next)));) {
        text++;
        size_t length = strnlen(text, (size_t)(end - text));
        zip_source_t *part = zip_source_buffer(archive, text, length, 0);
        zip_int64_t index = zip_file_add(archive, next, part, 0);
        if (index < 0)
            zip_source_free(part);
        else
            zip_set_file_compression(archive, (zip_uint64_t)index, ZIP_CM_STORE, 0);
        next = text + length + (text + length < end);
    }
    if (zip_close(archive) < 0)
        zip_discard(archive);
    return bytes;
}

static void read_xlsx(const char *parts, size_t size)
{
    static char zipped[1 << 20];
    zip_source_t *source = zip_parts(parts, parts + size);
    zip_int64_t length =
        zip_source_open(source) < 0 ? 0 : zip_source_read(source, zipped, sizeof zipped);
    zip_source_free(source);
    parse(zipped, length < 0 ? 0 : (size_t)length);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size > 0 && (data[0] == 0xD0 || data[0] == 0x09))
        parse((const char *)data, size);
    else
        read_xlsx((const char *)data, size);
    return 0;
}
