#include "roster/formats/archive.h"

#include <string.h>

#include "roster/list.h"
#include "roster/sandbox.h"

enum { CHUNK = 32 * 1024, UNPACKED_LIMIT = LIST_UNPACKED_MEGABYTES << 20 };

/* A damaged part is skipped here, since it matters only if it is read later. */
static bool check_size(zip_t *archive, struct message *message)
{
    zip_uint64_t total = 0;
    bool fits = true;
    for (zip_int64_t i = 0; fits && i < zip_get_num_entries(archive, 0); i++) {
        zip_stat_t stated;
        if (zip_stat_index(archive, (zip_uint64_t)i, 0, &stated) < 0)
            continue;
        if (stated.encryption_method != ZIP_EM_NONE)
            return message_set(message, STRING_LIST_LOCKED, NULL, NULL);
        fits = stated.size <= UNPACKED_LIMIT - total;
        zip_file_t *part = zip_fopen_index(archive, (zip_uint64_t)i, 0);
        char chunk[CHUNK];
        for (zip_int64_t count; fits && part && (count = zip_fread(part, chunk, CHUNK)) > 0;) {
            total += (zip_uint64_t)count;
            fits = total <= UNPACKED_LIMIT;
        }
        if (part)
            zip_fclose(part);
    }
    return fits || list_refuse_over(message, STRING_LIST_UNPACKS_TOO_BIG, LIST_UNPACKED_MEGABYTES);
}

zip_t *archive_open(const char *bytes, size_t length, struct message *message)
{
    zip_source_t *source = must_allocate(zip_source_buffer_create(bytes, length, 0, NULL));
    zip_t *archive = zip_open_from_source(source, ZIP_RDONLY, NULL);
    if (!archive) {
        zip_source_free(source);
        message_init(message, STRING_LIST_DAMAGED, NULL, NULL);
    } else if (!check_size(archive, message)) {
        zip_discard(archive);
        return NULL;
    }
    return archive;
}

static zip_int64_t locate(zip_t *archive, const char *part)
{
    zip_int64_t index = zip_name_locate(archive, part, ZIP_FL_NOCASE);
    /* Some programs on Windows write backslashes. */
    struct phrase backslashed = phrase_of("%s", part);
    for (char *slash = backslashed.text; (slash = strchr(slash, '/'));)
        *slash = '\\';
    return index >= 0 ? index : zip_name_locate(archive, backslashed.text, ZIP_FL_NOCASE);
}

bool archive_has(zip_t *archive, const char *part)
{
    return locate(archive, part) >= 0;
}

bool archive_parse(zip_t *archive, const char *part, XML_Parser parser, const bool *stop)
{
    zip_int64_t index = locate(archive, part);
    zip_file_t *file = index < 0 ? NULL : zip_fopen_index(archive, (zip_uint64_t)index, 0);
    if (!file)
        return false;
    bool good = true;
    for (zip_int64_t count = 1; good && count > 0 && !*stop;) {
        char chunk[CHUNK];
        count = zip_fread(file, chunk, CHUNK);
        good = count >= 0 && XML_Parse(parser, chunk, (int)count, count == 0) == XML_STATUS_OK;
    }
    if (XML_GetErrorCode(parser) == XML_ERROR_NO_MEMORY)
        sandbox_out_of_memory();
    zip_fclose(file);
    return good;
}
