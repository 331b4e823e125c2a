#include <stdlib.h>
#include <string.h>

#include "roster/formats/formats.h"
#include "roster/formats/xlsx_cells.h"
#include "roster/sandbox.h"

struct workbook {
    struct book *book;
    struct message *message;
    bool refused;
    struct phrase folder, part, strings_part, styles_part;
    struct phrase sheet_ids[LIST_SHEET_MAX], sheet_parts[LIST_SHEET_MAX];
    bool in_cell_styles;
    struct xlsx_shared shared;
};

static void open_relationship(void *data, const char *element, const char **attributes)
{
    struct workbook *workbook = data;
    const char *type = strrchr(attribute_text(attributes, "Type"), '/');
    const char *target = attribute_text(attributes, "Target");
    if (strcmp(element, "Relationship") != 0 || !type)
        return;
    struct phrase part = target[0] == '/' ? phrase_of("%s", target + 1)
                                          : phrase_of("%s%s", workbook->folder.text, target);
    if (strcmp(type, "/officeDocument") == 0)
        workbook->part = part;
    else if (strcmp(type, "/sharedStrings") == 0)
        workbook->strings_part = part;
    else if (strcmp(type, "/styles") == 0)
        workbook->styles_part = part;
    for (int i = 0; i < workbook->book->count; i++) {
        if (strcmp(workbook->sheet_ids[i].text, attribute_text(attributes, "Id")) == 0)
            workbook->sheet_parts[i] = part;
    }
}

static void open_in_workbook(void *data, const char *element, const char **attributes)
{
    struct workbook *workbook = data;
    if (strcmp(element, "sheet") != 0)
        return;
    struct sheet *sheet =
        book_add_sheet(workbook->book, attribute_text(attributes, "name"), workbook->message);
    workbook->refused = !sheet;
    if (!sheet)
        return;
    sheet->hidden = strcasestr(attribute_text(attributes, "state"), "hidden");
    workbook->sheet_ids[workbook->book->count - 1] =
        phrase_of("%s", attribute_text(attributes, "id"));
}

static void open_in_styles(void *data, const char *element, const char **attributes)
{
    struct workbook *workbook = data;
    int format = attribute_number(attributes, "numFmtId", 0);
    /* Conditional formats, which come after the cells' styles, have numFmt elements too. */
    if (strcmp(element, "numFmt") == 0 && workbook->shared.styles.count == 0)
        styles_add_format(&workbook->shared.styles, format,
                          attribute_text(attributes, "formatCode"));
    else if (strcmp(element, "xf") == 0 && workbook->in_cell_styles)
        styles_add(&workbook->shared.styles, format);
    else if (strcmp(element, "cellXfs") == 0 || strcmp(element, "cellStyleXfs") == 0)
        workbook->in_cell_styles = strcmp(element, "cellXfs") == 0;
}

static const char *other_kind(zip_t *package)
{
    static const char *const telltales[][2] = {{"word/document.xml", "Word"},
                                               {"ppt/presentation.xml", "PowerPoint"},
                                               {"xl/workbook.bin", "xlsb"},
                                               {"content.xml", "OpenDocument"},
                                               {"Index/Document.iwa", "Numbers"}};
    for (int i = 0; i < LENGTH(telltales); i++) {
        if (package_has(package, telltales[i][0]))
            return telltales[i][1];
    }
    return package_has(package, "[Content_Types].xml") || package_has(package, "xl/workbook.xml")
               ? NULL
               : "ZIP";
}

static bool read_part(zip_t *package, struct workbook *workbook, const char *part,
                      void (*open)(void *, const char *, const char **))
{
    return package_read(
        package, part,
        &(struct part_reader){.data = workbook, .open = open, .enough = &workbook->refused});
}

/* Everything but the sheets' cells. */
static bool read_outline(zip_t *package, struct workbook *workbook)
{
    workbook->part = phrase_of("xl/workbook.xml");
    read_part(package, workbook, "_rels/.rels", open_relationship);
    const char *slash = strrchr(workbook->part.text, '/');
    const char *file = slash ? slash + 1 : workbook->part.text;
    workbook->folder = phrase_of("%.*s", (int)(file - workbook->part.text), workbook->part.text);
    struct phrase relationships = phrase_of("%s_rels/%s.rels", workbook->folder.text, file);
    if (!read_part(package, workbook, workbook->part.text, open_in_workbook) ||
        workbook->book->count == 0 ||
        !read_part(package, workbook, relationships.text, open_relationship))
        return false;
    const char *styles = workbook->styles_part.text;
    const char *strings = workbook->strings_part.text;
    return (!package_has(package, styles) ||
            read_part(package, workbook, styles, open_in_styles)) &&
           (!package_has(package, strings) ||
            xlsx_read_strings(package, strings, &workbook->shared));
}

static bool read_workbook(zip_t *package, struct workbook *workbook)
{
    const char *kind = other_kind(package);
    if (kind)
        return message_set(workbook->message, STRING_LIST_OTHER_KIND, kind, NULL);
    struct book *book = workbook->book;
    bool whole = read_outline(package, workbook);
    if (workbook->refused)
        return false;
    for (int i = 0; whole && i < book->count; i++) {
        /* A module of macros is listed as a sheet, but has no part. */
        if (workbook->sheet_ids[i].text[0])
            whole = xlsx_read_sheet(package, workbook->sheet_parts[i].text, &workbook->shared,
                                    &book->sheets[i]);
        if (!book_has_room(book, workbook->message))
            return false;
    }
    return whole || message_set(workbook->message, STRING_LIST_DAMAGED, NULL, NULL);
}

bool list_read_xlsx(const char *bytes, size_t length, struct book *book, struct message *message)
{
    zip_t *package = package_open(bytes, length, message);
    if (!package)
        return false;
    struct workbook *workbook = confined_need(calloc(1, sizeof *workbook));
    workbook->book = book;
    workbook->message = message;
    bool read = read_workbook(package, workbook);
    xlsx_shared_finish(&workbook->shared);
    free(workbook);
    zip_discard(package);
    return read;
}
