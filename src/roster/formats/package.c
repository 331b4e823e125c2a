#include "roster/formats/package.h"

#include <expat.h>
#include <limits.h>
#include <string.h>

#include "base/parse.h"
#include "roster/class_list.h"
#include "roster/sandbox.h"

enum { CHUNK = 32 * 1024, UNPACKED_LIMIT = LIST_UNPACKED_MEGABYTES << 20 };

static bool refuse_size(struct message *message)
{
    return message_set(message, STRING_LIST_UNPACKS_TOO_BIG,
                       phrase_of_int(LIST_UNPACKED_MEGABYTES).text, NULL);
}

/* A damaged part matters only if it is needed, and is found out then. */
static bool check_size(zip_t *package, struct message *message)
{
    zip_uint64_t total = 0;
    for (zip_int64_t i = 0; i < zip_get_num_entries(package, 0); i++) {
        zip_stat_t stated;
        if (zip_stat_index(package, (zip_uint64_t)i, 0, &stated) < 0)
            continue;
        if (stated.encryption_method != ZIP_EM_NONE)
            return message_set(message, STRING_LIST_LOCKED, NULL, NULL);
        if (stated.size > UNPACKED_LIMIT - total)
            return refuse_size(message);
        zip_file_t *part = zip_fopen_index(package, (zip_uint64_t)i, 0);
        char chunk[CHUNK];
        for (zip_int64_t count;
             part && total <= UNPACKED_LIMIT && (count = zip_fread(part, chunk, CHUNK)) > 0;)
            total += (zip_uint64_t)count;
        if (part)
            zip_fclose(part);
        if (total > UNPACKED_LIMIT)
            return refuse_size(message);
    }
    return true;
}

zip_t *package_open(const char *bytes, size_t length, struct message *message)
{
    zip_source_t *source = confined_need(zip_source_buffer_create(bytes, length, 0, NULL));
    zip_t *package = zip_open_from_source(source, ZIP_RDONLY, NULL);
    if (!package) {
        zip_source_free(source);
        message_init(message, STRING_LIST_DAMAGED, NULL, NULL);
    } else if (!check_size(package, message)) {
        zip_discard(package);
        return NULL;
    }
    return package;
}

static zip_int64_t locate(zip_t *package, const char *part)
{
    zip_int64_t index = zip_name_locate(package, part, ZIP_FL_NOCASE);
    /* Some programs on Windows write their own kind of slash. */
    struct phrase slanted = phrase_of("%s", part);
    for (char *slash = slanted.text; (slash = strchr(slash, '/'));)
        *slash = '\\';
    return index >= 0 ? index : zip_name_locate(package, slanted.text, ZIP_FL_NOCASE);
}

bool package_has(zip_t *package, const char *part)
{
    return locate(package, part) >= 0;
}

static const char *unprefixed(const char *name)
{
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

static void on_open(void *parser, const char *element, const char **attributes)
{
    const struct part_reader *reader = XML_GetUserData((XML_Parser)parser);
    reader->open(reader->data, unprefixed(element), attributes);
}

static void on_close(void *parser, const char *element)
{
    const struct part_reader *reader = XML_GetUserData((XML_Parser)parser);
    if (reader->close)
        reader->close(reader->data, unprefixed(element));
}

static void on_text(void *parser, const char *text, int length)
{
    const struct part_reader *reader = XML_GetUserData((XML_Parser)parser);
    if (reader->text)
        reader->text(reader->data, text, length);
}

/* No spreadsheet writes one, and its entities could swell past the limit on size. */
static void on_doctype(void *parser, const char *name, const char *system, const char *public,
                       int subset)
{
    (void)name, (void)system, (void)public, (void)subset;
    XML_StopParser(parser, XML_FALSE);
}

bool package_read(zip_t *package, const char *part, const struct part_reader *reader)
{
    zip_int64_t index = locate(package, part);
    zip_file_t *file = index < 0 ? NULL : zip_fopen_index(package, (zip_uint64_t)index, 0);
    if (!file)
        return false;
    XML_Parser parser = confined_need(XML_ParserCreate(NULL));
    XML_SetUserData(parser, (void *)reader);
    XML_UseParserAsHandlerArg(parser);
    XML_SetElementHandler(parser, on_open, on_close);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetStartDoctypeDeclHandler(parser, on_doctype);

    bool good = true;
    for (zip_int64_t count = 1; good && count > 0 && !(reader->enough && *reader->enough);) {
        char chunk[CHUNK];
        count = zip_fread(file, chunk, CHUNK);
        good = count >= 0 && XML_Parse(parser, chunk, (int)count, count == 0) == XML_STATUS_OK;
    }
    if (XML_GetErrorCode(parser) == XML_ERROR_NO_MEMORY)
        confined_starve();
    XML_ParserFree(parser);
    zip_fclose(file);
    return good;
}

const char *attribute_text(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2) {
        if (strcmp(unprefixed(attributes[0]), name) == 0)
            return attributes[1];
    }
    return "";
}

int attribute_number(const char **attributes, const char *name, int otherwise)
{
    parse_int(attribute_text(attributes, name), 0, INT_MAX - 1, &otherwise);
    return otherwise;
}
