#include <csv.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "roster/formats/formats.h"
#include "roster/formats/runs.h"
#include "roster/layout/cells.h"
#include "roster/layout/titles.h"
#include "roster/sandbox.h"

enum { SAMPLE_LINES = 200, NO_SEPARATOR = 0x1F };

/* The earlier ones are rarer inside a cell, so they count for more. A Chinese keyboard types the
 * wide twin. */
static const struct separator {
    char ascii;
    const char *wide;
    int weight;
} separators[] = {{'\t', NULL, 7}, {';', "；", 6}, {'|', "｜", 6}, {',', "，", 4}};

static char *next_line(char *line)
{
    char *end = strchrnul(line, '\n');
    return *end ? end + 1 : end;
}

/* The first `what` in the line that is not in quotes, or NULL. */
static char *find_unquoted(char *line, const char *what)
{
    bool quoted = false;
    size_t length = strlen(what);
    for (char *at = line; *at && (quoted || *at != '\n'); at++) {
        if (!quoted && *at == *what && strncmp(at, what, length) == 0)
            return at;
        quoted ^= *at == '"';
        if (*at == '\n')
            break;
    }
    return NULL;
}

static struct cell piece(const char *start, const char *end)
{
    struct cell cell = {""};
    start += strspn(start, " ");
    memcpy(cell.text, start, (size_t)clamp_int((int)(end - start), 0, CELL_LIMIT));
    return cell;
}

static bool is_blank(const char *line)
{
    line += strspn(line, " \t");
    return !*line || *line == '\n';
}

/* Whether the lines are like Park, Sam, with no quotes around them. */
static bool commas_are_in_names(char *text)
{
    bool under_one_title = false;
    int names = 0;
    int others = 0;
    for (char *line = text; *line && names + others < SAMPLE_LINES; line = next_line(line)) {
        char *end = strchrnul(line, '\n');
        char *comma = find_unquoted(line, ",");
        if (!comma) {
            under_one_title |= names == 0 && title_is_name(title_of(piece(line, end).text));
            continue;
        }
        struct cell family = piece(line, comma);
        struct cell given = piece(comma + 1, end);
        if (title_of(family.text) && title_of(given.text))
            return false;
        bool is_name = (comma[1] == ' ' || under_one_title) && !strchr(given.text, ',') &&
                       cell_likeness(family.text) && !cell_number(family.text).text[0] &&
                       cell_likeness(given.text) >= LIKE_ONE_WORD && !cell_han_length(given.text);
        names += is_name;
        others += !is_name;
    }
    return names > 2 * others;
}

/* 0 unless it parts the titles, or over a third of the lines. */
static int separator_merit(char *text, const struct separator *separator)
{
    enum { NOTES_EXCUSED = 3 };
    int lines = 0;
    int parted = 0;
    int notes = 0;
    bool parts_titles = false;
    for (char *line = text; *line && lines < SAMPLE_LINES; line = next_line(line)) {
        if (is_blank(line))
            continue;
        char *found = find_unquoted(line, (char[]){separator->ascii, '\0'});
        if (!found && separator->wide)
            found = find_unquoted(line, separator->wide);
        struct cell first = piece(line, found ? found : strchrnul(line, '\n'));
        lines++;
        parted += found && !cell_is_total(first.text);
        notes += !found && notes < NOTES_EXCUSED && cell_is_note(first.text);
        parts_titles |= found && title_of(first.text) > TITLE_OTHER;
    }
    if ((!parts_titles && 3 * parted <= lines - notes) ||
        (separator->ascii == ',' && commas_are_in_names(text)))
        return 0;
    return parted * separator->weight * (parts_titles ? 2 : 1);
}

static const struct separator *guess_separator(char *text)
{
    const struct separator *best = NULL;
    for (int i = 0, most = 0; i < LENGTH(separators); i++) {
        int merit = separator_merit(text, &separators[i]);
        if (merit > most) {
            most = merit;
            best = &separators[i];
        }
    }
    return best;
}

/* Only in a line with no ASCII separator: elsewhere it is the punctuation of some remark. */
static void narrow_separators(char *text, const struct separator *separator)
{
    for (char *line = text; *line && separator->wide; line = next_line(line)) {
        if (find_unquoted(line, (char[]){separator->ascii, '\0'}))
            continue;
        for (char *at = line; (at = find_unquoted(at, separator->wide));) {
            memset(at, ' ', strlen(separator->wide));
            *at = separator->ascii;
        }
    }
}

/* The next run of spaces between columns that are lined up. That in 张  三 is not one. */
static char *find_gap(char *from)
{
    int word_length = 0;
    uint32_t last = 0;
    for (const char *next = from + strspn(from, " "); *next && *next != '\n';) {
        size_t spaces = strspn(next, " ");
        if (spaces == 0) {
            last = utf8_next(&next);
            word_length++;
            continue;
        }
        if (spaces > 1 && !is_blank(next) &&
            !(word_length == 1 && is_han(last) && next[spaces] & 0x80))
            return from + (next - from);
        word_length = spaces > 1 ? 2 : 0;
        next += spaces;
    }
    return NULL;
}

static bool mark_gaps(char *text)
{
    int lines = 0;
    int parted = 0;
    for (char *line = text; *line; line = next_line(line)) {
        /* Chinese needs no lining up to be parted, and is often lined up unevenly. */
        char *gap = find_gap(line);
        lines += !is_blank(line);
        parted += gap && !is_han(utf8_next(&(const char *){gap + strspn(gap, " ")}));
    }
    if (3 * parted <= 2 * lines)
        return false;
    for (char *line = text; *line; line = next_line(line)) {
        for (char *gap = line; (gap = find_gap(gap));)
            *gap++ = '\t';
    }
    return true;
}

struct place {
    struct sheet *sheet;
    int line, column;
};

static void take_cell(void *text, size_t length, void *data)
{
    struct place *place = data;
    sheet_put(place->sheet, place->line, place->column++, length ? text : "");
}

static void end_row(int ending, void *data)
{
    (void)ending;
    struct place *place = data;
    place->line++;
    place->column = 0;
}

static bool parse(const char *text, char separator, struct place *place, struct message *message)
{
    enum { PIECE = 4096 };
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL | CSV_REPALL_NL | CSV_STRICT_FINI);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_blk_size(&parser, 1 << 20);
    for (size_t length; (length = strnlen(text, PIECE)) && place->sheet->count <= LIST_ROW_MAX;
         text += length) {
        if (csv_parse(&parser, text, length, take_cell, end_row, place) < length)
            confined_starve();
    }
    /* libcsv minds an open quote only when it is strict, which would refuse ="007" too. */
    csv_set_opts(&parser, CSV_APPEND_NULL | CSV_STRICT | CSV_STRICT_FINI);
    bool closed = *text || csv_fini(&parser, take_cell, end_row, place) == 0;
    csv_free(&parser);
    return closed ||
           message_set(message, STRING_LIST_OPEN_QUOTE, phrase_of_int(place->line).text, NULL);
}

bool list_read_separated(char *text, struct book *book, struct message *message)
{
    struct place place = {book_add_sheet(book, "", message), 1, 0};
    char separator = NO_SEPARATOR;
    const char *hint = text + (text[0] == '"');
    const struct separator *guessed;
    list_break_numbered_runs(text);
    if (strncasecmp(hint, "sep=", 4) == 0 && hint[4] && hint[4] != '\n') {
        separator = hint[4];
        text = next_line(text);
    } else if ((guessed = guess_separator(text))) {
        separator = guessed->ascii;
        narrow_separators(text, guessed);
    } else if (mark_gaps(text)) {
        separator = '\t';
    } else {
        list_break_long_runs(text);
    }
    return parse(text, separator, &place, message) && book_has_room(book, message);
}
