/* Exported HTML is seldom well-formed, so expat cannot read it. Only the tags of tables matter. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "roster/formats/formats.h"
#include "roster/words.h"

struct reading {
    struct book *book;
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

static void add_byte(struct reading *reading, unsigned byte)
{
    if (reading->in_cell && reading->length + 1 < sizeof reading->text)
        reading->text[reading->length++] = (char)byte;
}

static void add_character(struct reading *reading, unsigned long character)
{
    static const unsigned leads[] = {0, 0xC0, 0xE0, 0xF0};
    unsigned c = character == 0 || character > 0x10FFFF ? '?' : (unsigned)character;
    int more = (c >= 0x80) + (c >= 0x800) + (c >= 0x10000);
    add_byte(reading, leads[more] | c >> 6 * more);
    while (more-- > 0)
        add_byte(reading, 0x80 | (c >> 6 * more & 0x3F));
}

static unsigned long named_character(const char *name)
{
    static const struct {
        const char *name;
        unsigned character;
    } marks[] = {{"amp", '&'},  {"lt", '<'},   {"gt", '>'},   {"quot", '"'},     {"apos", '\''},
                 {"nbsp", ' '}, {"ensp", ' '}, {"emsp", ' '}, {"rsquo", 0x2019}, {"middot", 0xB7}};
    /* From U+00C0 on. */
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

/* Each of these returns what follows what it has taken. */
static const char *take_entity(struct reading *reading, const char *at)
{
    enum { ENTITY_LIMIT = 10 };
    const char *end = memchr(at, ';', strnlen(at, ENTITY_LIMIT));
    struct phrase name = phrase_of("%.*s", end ? (int)(end - at - 1) : 0, at + 1);
    bool hex = tolower((unsigned char)name.text[1]) == 'x';
    unsigned long character = name.text[0] == '#'
                                  ? strtoul(name.text + 1 + hex, NULL, hex ? 16 : 10)
                                  : named_character(name.text);
    add_character(reading, character ? character : '&');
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

static void end_cell(struct reading *reading)
{
    reading->text[reading->length] = '\0';
    if (reading->in_cell) {
        sheet_put(reading->sheet, reading->line, reading->column, reading->text);
        reading->column = min_int(reading->column + reading->span, ROW_WIDTH_MAX);
    }
    reading->in_cell = false;
    reading->length = 0;
}

static void start_cell(struct reading *reading, const struct phrase *tag)
{
    while (reading->column < ROW_WIDTH_MAX &&
           reading->covered_until[reading->column] > reading->line)
        reading->column++;
    reading->column = max_int(reading->column, number_in(tag, "Index=") - 1);
    reading->span = max_int(number_in(tag, "colspan="), number_in(tag, "MergeAcross=") + 1);
    for (int i = reading->column; i < min_int(reading->column + reading->span, ROW_WIDTH_MAX); i++)
        reading->covered_until[i] = reading->line + number_in(tag, "rowspan=");
    reading->in_cell = true;
}

static const char *after(const char *at, const char *ending)
{
    const char *found = strcasestr(at, ending);
    return found ? found + strlen(ending) : at + strlen(at);
}

/* NULL past the limit of sheets. */
static const char *take_tag(struct reading *reading, const char *at, struct message *message)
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

    if (words_include("table tr row td th cell", name.text))
        end_cell(reading);
    if (!opens)
        return end + (*end != '\0');
    if (words_include("script style comment rt", name.text) && end[-1] != '/')
        return after(end, phrase_of("</%s>", name.text).text);
    if (words_include("br p div", name.text)) {
        add_byte(reading, ' ');
    } else if (words_include("worksheet", name.text)) {
        const char *value = value_in(&tag, "Name=");
        reading->sheet_name = phrase_of("%.*s", (int)strcspn(value, "\""), value);
    } else if (words_include("table", name.text)) {
        *reading = (struct reading){
            reading->book,
            .sheet = book_add_sheet(reading->book, reading->sheet_name.text, message)};
        if (!reading->sheet)
            return NULL;
    } else if (words_include("tr row", name.text)) {
        reading->line++;
        reading->column = 0;
    } else if (words_include("td th cell", name.text) && reading->sheet) {
        start_cell(reading, &tag);
    }
    return end + (*end != '\0');
}

bool list_read_markup(const char *text, struct book *book, struct message *message)
{
    struct reading reading = {.book = book};
    if (strncasecmp(text + strspn(text, " \t\n"), "MIME", 4) == 0)
        return message_set(message, STRING_LIST_OTHER_KIND, "MHTML", NULL);
    while (text && *text) {
        if (*text == '<')
            text = take_tag(&reading, text, message);
        else if (*text == '&')
            text = take_entity(&reading, text);
        else
            add_byte(&reading, (unsigned char)*text++);
    }
    end_cell(&reading);
    return text && book_has_room(book, message) &&
           (book->count > 0 || message_set(message, STRING_LIST_OTHER_KIND, "HTML/XML", NULL));
}
