#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/parse.h"
#include "roster/formats/archive.h"
#include "roster/formats/formats.h"
#include "roster/formats/shared.h"
#include "roster/sandbox.h"

/* These are the letters of a cell's `t` attribute. Any other value means text. */
enum { KIND_NUMBER = 'n', KIND_SHARED = 's', KIND_ERROR = 'e', KIND_BOOLEAN = 'b', KIND_TEXT = 0 };

struct xlsx {
    zip_t *archive;
    XML_Parser parser;
    struct workbook *workbook;
    struct message *message;
    bool stop; /* set past the limit of sheets or of rows */
    struct phrase folder, part, strings_part, styles_part;
    struct phrase sheet_ids[LIST_SHEET_MAX], sheet_parts[LIST_SHEET_MAX];
    bool in_cell_styles;
    struct shared shared;

    /* The text of the current cell or shared string may come in several pieces. */
    char text[2 * CELL_LIMIT];
    size_t length;
    bool inside, phonetic;

    struct sheet *sheet;
    int line, column, style;
    int kind;
    bool damaged;
};

/* Compares the name of an element or an attribute, without its namespace's prefix. */
static bool is(const char *prefixed, const char *name)
{
    const char *colon = strchr(prefixed, ':');
    return strcmp(colon ? colon + 1 : prefixed, name) == 0;
}

/* Returns "" if the attribute is missing. */
static const char *attribute_text(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2) {
        if (is(attributes[0], name))
            return attributes[1];
    }
    return "";
}

static int attribute_number(const char **attributes, const char *name, int otherwise)
{
    parse_int(attribute_text(attributes, name), 0, INT_MAX - 1, &otherwise);
    return otherwise;
}

static void gather_element(struct xlsx *xlsx, const char *element, bool opens)
{
    if (is(element, "rPh"))
        xlsx->phonetic = opens;
    xlsx->inside = opens && !xlsx->phonetic && (is(element, "t") || is(element, "v"));
}

static void gather_text(void *data, const char *text, int length)
{
    struct xlsx *xlsx = data;
    if (!xlsx->inside)
        return;
    size_t size = (size_t)min_int(length, (int)(sizeof xlsx->text - 1 - xlsx->length));
    memcpy(xlsx->text + xlsx->length, text, size);
    xlsx->length += size;
}

/* An xlsx escapes characters that XML cannot hold, as in _x000D_, and also the underscore of any
 * text that looks like such an escape. */
static const char *gathered(struct xlsx *xlsx)
{
    xlsx->text[xlsx->length] = '\0';
    xlsx->length = 0;
    for (char *at = xlsx->text; (at = strstr(at, "_x00")); at++) {
        if (strspn(at + 4, "0123456789ABCDEFabcdef") != 2 || at[6] != '_' || at[4] > '7')
            continue;
        long code = strtol(at + 4, NULL, 16);
        *at = (char)(code ? code : ' ');
        memmove(at + 1, at + 7, strlen(at + 7) + 1);
    }
    return xlsx->text;
}

/* A row or a cell that does not say where it is follows the one before. */
static void open_in_cells(void *data, const char *element, const char **attributes)
{
    struct xlsx *xlsx = data;
    gather_element(xlsx, element, true);
    if (is(element, "row")) {
        xlsx->line = attribute_number(attributes, "r", min_int(xlsx->line + 1, INT_MAX - 1));
        xlsx->column = -1;
    } else if (is(element, "c")) {
        int place = 0;
        for (const char *at = attribute_text(attributes, "r");
             *at >= 'A' && *at <= 'Z' && place <= ROW_WIDTH_MAX; at++)
            place = place * 26 + *at - 'A' + 1;
        xlsx->column = place > 0 ? place - 1 : xlsx->column + 1;
        xlsx->style = attribute_number(attributes, "s", 0);
        const char *type = attribute_text(attributes, "t");
        xlsx->kind = !*type ? KIND_NUMBER : strlen(type) == 1 ? (unsigned char)*type : KIND_TEXT;
        xlsx->length = 0;
    }
}

static void close_in_cells(void *data, const char *element)
{
    struct xlsx *xlsx = data;
    gather_element(xlsx, element, false);
    /* The shared strings are read as cells are, before there is any sheet. */
    if (!xlsx->sheet && is(element, "si"))
        shared_add_string(&xlsx->shared, gathered(xlsx));
    if (!xlsx->sheet || !is(element, "c") || xlsx->length == 0 || xlsx->kind == KIND_ERROR ||
        xlsx->kind == KIND_BOOLEAN)
        return;
    const char *text = gathered(xlsx);
    struct phrase shown;
    if (xlsx->kind == KIND_SHARED) {
        size_t index = strtoul(text, NULL, 10);
        xlsx->damaged |= index >= xlsx->shared.string_count;
        text = xlsx->damaged ? "" : xlsx->shared.strings[index];
    } else if (xlsx->kind == KIND_NUMBER) {
        char *end;
        double number = strtod(text, &end);
        shown = shared_show(&xlsx->shared, xlsx->style, number);
        /* Past fifteen digits, the text is more exact than a double. */
        bool is_long = strspn(text, "0123456789") > 15 && !strpbrk(text, ".Ee");
        text = *end || is_long ? text : shown.text;
    }
    sheet_put(xlsx->sheet, xlsx->line, xlsx->column, text);
    xlsx->stop = xlsx->sheet->count > LIST_ROW_MAX;
}

static void open_relationship(void *data, const char *element, const char **attributes)
{
    struct xlsx *xlsx = data;
    const char *type = strrchr(attribute_text(attributes, "Type"), '/');
    const char *target = attribute_text(attributes, "Target");
    if (!is(element, "Relationship") || !type)
        return;
    struct phrase part = target[0] == '/' ? phrase_of("%s", target + 1)
                                          : phrase_of("%s%s", xlsx->folder.text, target);
    if (strcmp(type, "/officeDocument") == 0)
        xlsx->part = part;
    else if (strcmp(type, "/sharedStrings") == 0)
        xlsx->strings_part = part;
    else if (strcmp(type, "/styles") == 0)
        xlsx->styles_part = part;
    for (int i = 0; i < xlsx->workbook->count; i++) {
        if (strcmp(xlsx->sheet_ids[i].text, attribute_text(attributes, "Id")) == 0)
            xlsx->sheet_parts[i] = part;
    }
}

static void open_in_workbook(void *data, const char *element, const char **attributes)
{
    struct xlsx *xlsx = data;
    if (!is(element, "sheet"))
        return;
    struct sheet *sheet =
        workbook_add_sheet(xlsx->workbook, attribute_text(attributes, "name"), xlsx->message);
    xlsx->stop = !sheet;
    if (!sheet)
        return;
    sheet->hidden = strcasestr(attribute_text(attributes, "state"), "hidden");
    xlsx->sheet_ids[xlsx->workbook->count - 1] = phrase_of("%s", attribute_text(attributes, "id"));
}

static void open_in_styles(void *data, const char *element, const char **attributes)
{
    struct xlsx *xlsx = data;
    int format = attribute_number(attributes, "numFmtId", 0);
    /* Conditional formats, which come after the cells' styles, have numFmt elements too. */
    if (is(element, "numFmt") && xlsx->shared.style_count == 0)
        shared_add_format(&xlsx->shared, format, attribute_text(attributes, "formatCode"));
    else if (is(element, "xf") && xlsx->in_cell_styles)
        shared_add_style(&xlsx->shared, format);
    else if (is(element, "cellXfs") || is(element, "cellStyleXfs"))
        xlsx->in_cell_styles = is(element, "cellXfs");
}

static const char *other_kind(zip_t *archive)
{
    static const char *const signatures[][2] = {{"word/document.xml", "Word"},
                                                {"ppt/presentation.xml", "PowerPoint"},
                                                {"xl/workbook.bin", "xlsb"},
                                                {"content.xml", "OpenDocument"},
                                                {"Index/Document.iwa", "Numbers"}};
    for (int i = 0; i < LENGTH(signatures); i++) {
        if (archive_has(archive, signatures[i][0]))
            return signatures[i][1];
    }
    return archive_has(archive, "[Content_Types].xml") || archive_has(archive, "xl/workbook.xml")
               ? NULL
               : "ZIP";
}

/* No spreadsheet writes a DOCTYPE, and its entities could expand past the limit on size. */
static void on_doctype(void *data, const char *name, const char *system, const char *public,
                       int subset)
{
    (void)name, (void)system, (void)public, (void)subset;
    XML_StopParser(((struct xlsx *)data)->parser, XML_FALSE);
}

static bool read_part(struct xlsx *xlsx, const char *part, XML_StartElementHandler open,
                      XML_EndElementHandler close)
{
    xlsx->inside = xlsx->phonetic = false;
    xlsx->length = 0;
    xlsx->parser = must_allocate(XML_ParserCreate(NULL));
    XML_SetUserData(xlsx->parser, xlsx);
    XML_SetElementHandler(xlsx->parser, open, close);
    XML_SetCharacterDataHandler(xlsx->parser, gather_text);
    XML_SetStartDoctypeDeclHandler(xlsx->parser, on_doctype);
    bool read = archive_parse(xlsx->archive, part, xlsx->parser, &xlsx->stop);
    XML_ParserFree(xlsx->parser);
    return read;
}

/* Reads everything but the sheets' cells. */
static bool read_metadata(struct xlsx *xlsx)
{
    xlsx->part = phrase_of("xl/workbook.xml");
    read_part(xlsx, "_rels/.rels", open_relationship, NULL);
    const char *slash = strrchr(xlsx->part.text, '/');
    const char *file = slash ? slash + 1 : xlsx->part.text;
    xlsx->folder = phrase_of("%.*s", (int)(file - xlsx->part.text), xlsx->part.text);
    struct phrase relationships = phrase_of("%s_rels/%s.rels", xlsx->folder.text, file);
    if (!read_part(xlsx, xlsx->part.text, open_in_workbook, NULL) || xlsx->workbook->count == 0 ||
        !read_part(xlsx, relationships.text, open_relationship, NULL))
        return false;
    const char *styles = xlsx->styles_part.text;
    const char *strings = xlsx->strings_part.text;
    return (!archive_has(xlsx->archive, styles) || read_part(xlsx, styles, open_in_styles, NULL)) &&
           (!archive_has(xlsx->archive, strings) ||
            read_part(xlsx, strings, open_in_cells, close_in_cells));
}

static bool read_archive(struct xlsx *xlsx)
{
    const char *kind = other_kind(xlsx->archive);
    if (kind)
        return message_set(xlsx->message, STRING_LIST_OTHER_KIND, kind, NULL);
    struct workbook *workbook = xlsx->workbook;
    bool whole = read_metadata(xlsx);
    if (xlsx->stop)
        return false;
    for (int i = 0; whole && i < workbook->count; i++) {
        xlsx->sheet = &workbook->sheets[i];
        xlsx->line = xlsx->column = xlsx->style = 0;
        xlsx->kind = KIND_NUMBER;
        /* A module of macros is listed as a sheet, but has no part. */
        if (xlsx->sheet_ids[i].text[0])
            whole = read_part(xlsx, xlsx->sheet_parts[i].text, open_in_cells, close_in_cells) &&
                    !xlsx->damaged;
        if (!workbook_has_room(workbook, xlsx->message))
            return false;
    }
    return whole || message_set(xlsx->message, STRING_LIST_DAMAGED, NULL, NULL);
}

bool list_read_xlsx(const char *bytes, size_t length, struct workbook *workbook,
                    struct message *message)
{
    zip_t *archive = archive_open(bytes, length, message);
    if (!archive)
        return false;
    struct xlsx *xlsx = must_allocate(calloc(1, sizeof *xlsx));
    xlsx->archive = archive;
    xlsx->workbook = workbook;
    xlsx->message = message;
    bool read = read_archive(xlsx);
    shared_finish(&xlsx->shared);
    free(xlsx);
    zip_discard(archive);
    return read;
}
