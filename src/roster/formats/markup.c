/* Exported tables are seldom well-formed enough for expat, so their tags are read here. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "roster/cell.h"
#include "roster/formats/formats.h"

struct parser {
    struct workbook *workbook;
    struct sheet *sheet;
    struct phrase sheet_name;
    bool in_cell;
    int line, column, span;
    int covered_until[ROW_WIDTH_MAX]; /* the last line that a cell from above reaches down to */
    char text[2 * CELL_LIMIT];
    size_t length;
};

bool list_is_markup(const char *text)
{
    text += strspn(text, " \t\n");
    return (text[0] == '<' || strncasecmp(text, "MIME-Version:", 13) == 0) &&
           (strcasestr(text, "<table") || strcasestr(text, ":table") || strcasestr(text, "<html") ||
            strstr(text, "<?xml"));
}

static void add_byte(struct parser *parser, unsigned byte)
{
    if (parser->in_cell && parser->length + 1 < sizeof parser->text)
        parser->text[parser->length++] = (char)byte;
}

static unsigned long named_character(const char *name)
{
    static const struct {
        const char *name;
        unsigned character;
    } marks[] = {{"amp", '&'},  {"lt", '<'},   {"gt", '>'},   {"quot", '"'},     {"apos", '\''},
                 {"nbsp", ' '}, {"ensp", ' '}, {"emsp", ' '}, {"rsquo", 0x2019}, {"middot", 0xB7}};
    /* These are the names of the characters from U+00C0 on, in order. */
    static const char letters[] =
        "Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute "
        "Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc "
        "Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute "
        "ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide "
        "oslash ugrave uacute ucirc uuml yacute thorn yuml ";
    for (int i = 0; i < LENGTH(marks); i++) {
        if (strcmp(name, marks[i].name) == 0)
            return marks[i].character;
    }
    size_t length = strlen(name);
    unsigned long character = 0xC0;
    for (const char *at = letters; *at; at = strchr(at, ' ') + 1, character++) {
        if (strncmp(at, name, length) == 0 && at[length] == ' ')
            return character;
    }
    return 0;
}

/* The take_ functions return the text that follows what they have consumed. */
static const char *take_entity(struct parser *parser, const char *at)
{
    enum { ENTITY_LIMIT = 10 };
    const char *end = memchr(at, ';', strnlen(at, ENTITY_LIMIT));
    struct phrase name = phrase_of("%.*s", end ? (int)(end - at - 1) : 0, at + 1);
    bool hex = tolower((unsigned char)name.text[1]) == 'x';
    unsigned long character = name.text[0] == '#'
                                  ? strtoul(name.text + 1 + hex, NULL, hex ? 16 : 10)
                                  : named_character(name.text);
    uint8_t bytes[4];
    int32_t code = character == 0 ? '&' : character > 0x10FFFF ? '?' : (int32_t)character;
    for (ssize_t i = 0, length = utf8proc_encode_char(code, bytes); i < length; i++)
        add_byte(parser, bytes[i]);
    return character && end ? end + 1 : at + 1;
}

static const char *value_in(const struct phrase *tag, const char *attribute)
{
    const char *at = strcasestr(tag->text, attribute);
    return at ? at + strlen(attribute) + strspn(at + strlen(attribute), "\"' ") : "";
}

static int number_in(const struct phrase *tag, const char *attribute)
{
    long number = strtol(value_in(tag, attribute), NULL, 10);
    return number < 0 || number > LIST_ROW_MAX ? 0 : (int)number;
}

static void end_cell(struct parser *parser)
{
    parser->text[parser->length] = '\0';
    if (parser->in_cell) {
        sheet_put(parser->sheet, parser->line, parser->column, parser->text);
        parser->column = min_int(parser->column + parser->span, ROW_WIDTH_MAX);
    }
    parser->in_cell = false;
    parser->length = 0;
}

static void start_cell(struct parser *parser, const struct phrase *tag)
{
    while (parser->column < ROW_WIDTH_MAX && parser->covered_until[parser->column] > parser->line)
        parser->column++;
    parser->column = max_int(parser->column, number_in(tag, "Index=") - 1);
    parser->span = max_int(number_in(tag, "colspan="), number_in(tag, "MergeAcross=") + 1);
    for (int i = parser->column; i < min_int(parser->column + parser->span, ROW_WIDTH_MAX); i++)
        parser->covered_until[i] = parser->line + number_in(tag, "rowspan=");
    parser->in_cell = true;
}

static const char *after(const char *at, const char *ending)
{
    const char *found = strcasestr(at, ending);
    return found ? found + strlen(ending) : at + strlen(at);
}

/* Returns NULL if there are too many sheets. */
static const char *take_tag(struct parser *parser, const char *at, struct message *message)
{
    if (strncmp(at, "<!--", 4) == 0)
        return after(at, "-->");
    const char *end = strchrnul(at, '>');
    bool opens = at[1] != '/';
    at += opens ? 1 : 2;
    at += strncmp(at, "ss:", 3) == 0 ? 3 : 0;
    struct phrase tag = phrase_of("%.*s", min_int((int)(end - at), PHRASE_CAPACITY - 1), at);
    struct phrase name = phrase_of("%.*s", (int)strcspn(tag.text, " \t\n/"), tag.text);
    for (char *letter = name.text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);

    if (word_in("table tr row td th cell", name.text))
        end_cell(parser);
    if (!opens)
        return end + (*end != '\0');
    if (word_in("script style comment rt", name.text) && end[-1] != '/')
        return after(end, phrase_of("</%s>", name.text).text);
    if (word_in("br p div", name.text)) {
        add_byte(parser, '\n');
    } else if (word_in("worksheet", name.text)) {
        const char *value = value_in(&tag, "Name=");
        parser->sheet_name = phrase_of("%.*s", (int)strcspn(value, "\""), value);
    } else if (word_in("table", name.text)) {
        *parser = (struct parser){
            parser->workbook,
            .sheet = workbook_add_sheet(parser->workbook, parser->sheet_name.text, message)};
        if (!parser->sheet)
            return NULL;
    } else if (word_in("tr row", name.text)) {
        parser->line++;
        parser->column = 0;
    } else if (word_in("td th cell", name.text) && parser->sheet) {
        start_cell(parser, &tag);
    }
    return end + (*end != '\0');
}

bool list_read_markup(const char *text, struct workbook *workbook, struct message *message)
{
    struct parser parser = {.workbook = workbook};
    if (strncasecmp(text + strspn(text, " \t\n"), "MIME", 4) == 0)
        return message_set(message, STRING_LIST_OTHER_KIND, "MHTML", NULL);
    while (text && *text) {
        if (*text == '<')
            text = take_tag(&parser, text, message);
        else if (*text == '&')
            text = take_entity(&parser, text);
        else
            add_byte(&parser, *text++ == '\n' ? ' ' : (unsigned char)text[-1]);
    }
    end_cell(&parser);
    return text && workbook_has_room(workbook, message) &&
           (workbook->count > 0 || message_set(message, STRING_LIST_OTHER_KIND, "HTML/XML", NULL));
}
