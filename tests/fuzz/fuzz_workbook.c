/* Any bytes as an xls, or as the parts of an xlsx. The parts are zipped here, since a changed zip
 * file would seldom get past its checksums. FreeXL is left out: only its process confines it. */
#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "fuzz.h"
#include "roster/formats/biff.h"
#include "roster/parse.h"

static void read_xls(struct span file)
{
    static struct book book;
    struct message message;
    struct span stream = compound_stream(file, "Workbook");
    for (int i = 0; i < 5; i++)
        book_add_sheet(&book, "", &message);
    if (!compound_has(file, "EncryptedPackage") && !biff_is_locked(stream))
        biff_complete(stream, &book);
    book_finish(&book);
    free((void *)stream.bytes);
}

/* The names and texts of the parts are parted by zeros. */
static zip_source_t *zip_parts(const char *next, const char *end)
{
    zip_source_t *bytes = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *package = zip_open_from_source(bytes, ZIP_TRUNCATE, NULL);
    zip_source_keep(bytes);
    for (const char *text; next < end && (text = memchr(next, 0, (size_t)(end - next)));) {
        text++;
        size_t length = strnlen(text, (size_t)(end - text));
        zip_source_t *part = zip_source_buffer(package, text, length, 0);
        zip_int64_t index = zip_file_add(package, next, part, 0);
        if (index < 0)
            zip_source_free(part);
        else
            zip_set_file_compression(package, (zip_uint64_t)index, ZIP_CM_STORE, 0);
        next = text + length + (text + length < end);
    }
    if (zip_close(package) < 0)
        zip_discard(package);
    return bytes;
}

static void read_xlsx(const char *parts, size_t size)
{
    static char zipped[1 << 20];
    static struct list_answer answer;
    zip_source_t *source = zip_parts(parts, parts + size);
    zip_int64_t length =
        zip_source_open(source) < 0 ? 0 : zip_source_read(source, zipped, sizeof zipped);
    zip_source_free(source);
    list_parse(&(struct list_file){"", zipped, length < 0 ? 0 : (size_t)length}, &LIST_ALL_GUESSED,
               &answer);
    if (!list_answer_is_sound(&answer))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size > 0 && data[0] == 0xD0)
        read_xls((struct span){data, size});
    else
        read_xlsx((const char *)data, size);
    return 0;
}
