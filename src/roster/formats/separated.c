#include <csv.h>
#include <string.h>

#include "base/utf8.h"
#include "roster/cell.h"
#include "roster/formats/formats.h"
#include "roster/sandbox.h"
#include "roster/titles.h"

enum { SAMPLE_LINES = 200, NO_SEPARATOR = 0x1F };

/* The earlier separators are rarer inside a cell, so they weigh more. A Chinese keyboard types the
 * wide form. */
static const struct separator {
    const char *ascii, *wide;
    int weight;
} separators[] = {{"\t", NULL, 7}, {";", "；", 6}, {"|", "｜", 6}, {",", "，", 4}};

static char *next_line(char *line)
{
    char *end = strchrnul(line, '\n');
    return *end ? end + 1 : end;
}

/* Returns the first `what` in the line that is not in quotes, or NULL. */
static char *find_unquoted(char *line, const char *what)
{
    bool quoted = false;
    size_t length = strlen(what);
    for (char *at = line; *at && *at != '\n'; at++) {
        if (!quoted && *at == *what && strncmp(at, what, length) == 0)
            return at;
        quoted ^= *at == '"';
    }
    return NULL;
}

static bool is_blank(const char *line)
{
    line += strspn(line, " \t");
    return !*line || *line == '\n';
}

/* Tells whether the lines are names like Park, Sam, with no quotes around them. */
static bool commas_are_in_names(char *text)
{
    bool under_one_title = false;
    int names = 0;
    int others = 0;
    for (char *line = text; *line && names + others < SAMPLE_LINES; line = next_line(line)) {
        char *end = strchrnul(line, '\n');
        char *comma = find_unquoted(line, ",");
        if (!comma) {
            under_one_title |= names == 0 && title_is_name(title_of(cell_between(line, end).text));
            continue;
        }
        struct cell family = cell_between(line, comma);
        struct cell given = cell_between(comma + 1, end);
        /* No pupil is called Name, so that word marks a header, whatever stands beside it. */
        enum title left = title_of(family.text);
        enum title right = title_of(given.text);
        if ((left && right) || left == TITLE_NAME || right == TITLE_NAME)
            return false;
        bool is_name = (comma[1] == ' ' || under_one_title) && !strchr(given.text, ',') &&
                       cell_name_score(family.text) && !cell_number(family.text).text[0] &&
                       cell_name_score(given.text) >= LIKE_ONE_WORD && !cell_han_length(given.text);
        names += is_name;
        others += !is_name;
    }
    return names > 2 * others;
}

/* Returns 0 unless the separator splits the titles, or over a third of the lines. */
static int separator_score(char *text, const struct separator *separator)
{
    enum { NOTES_EXCUSED = 3 };
    int lines = 0;
    int split = 0;
    int notes = 0;
    bool splits_titles = false;
    for (char *line = text; *line && lines < SAMPLE_LINES; line = next_line(line)) {
        if (is_blank(line))
            continue;
        char *found = find_unquoted(line, separator->ascii);
        if (!found && separator->wide)
            found = find_unquoted(line, separator->wide);
        struct cell first = cell_between(line, found ? found : strchrnul(line, '\n'));
        lines++;
        split += found && !cell_is_total(first.text);
        notes += !found && notes < NOTES_EXCUSED && cell_is_note(first.text);
        splits_titles |= found && title_of(first.text) > TITLE_OTHER;
    }
    if ((!splits_titles && 3 * split <= lines - notes) ||
        (*separator->ascii == ',' && commas_are_in_names(text)))
        return 0;
    return split * separator->weight * (splits_titles ? 2 : 1);
}

static const struct separator *guess_separator(char *text)
{
    const struct separator *best = NULL;
    for (int i = 0, most = 0; i < LENGTH(separators); i++) {
        int score = separator_score(text, &separators[i]);
        if (score > most) {
            most = score;
            best = &separators[i];
        }
    }
    return best;
}

/* Writes an ASCII character over a mark of `length` bytes, and pads it with spaces. */
static void replace_mark(char *mark, size_t length, char ascii)
{
    memset(mark, ' ', length);
    *mark = ascii;
}

/* A wide separator counts only in a line with no ASCII separator. Elsewhere it is punctuation. */
static void replace_wide_separators(char *text, const struct separator *separator)
{
    for (char *line = text; *line && separator->wide; line = next_line(line)) {
        if (find_unquoted(line, separator->ascii))
            continue;
        for (char *at = line; (at = find_unquoted(at, separator->wide));)
            replace_mark(at, strlen(separator->wide), *separator->ascii);
    }
}

/* Returns the next gap between aligned columns. The spaces in 张  三 are not such a gap. */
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
    int split = 0;
    size_t first_width = SIZE_MAX;
    for (char *line = text; *line; line = next_line(line)) {
        /* A gap before Chinese does not count, since Chinese is often aligned unevenly. */
        char *gap = find_gap(line);
        lines += !is_blank(line);
        split += gap && !starts_with_han(gap + strspn(gap, " "));
        if (gap && (size_t)(gap - line) + strspn(gap, " ") < first_width)
            first_width = (size_t)(gap - line) + strspn(gap, " ");
    }
    if (3 * split <= 2 * lines)
        return false;
    for (char *line = text; *line; line = next_line(line)) {
        for (char *gap = line; (gap = find_gap(gap));)
            *gap++ = '\t';
        /* A line that starts under the second column has an empty first one. */
        if (strspn(line, " ") >= first_width)
            *line = '\t';
    }
    return true;
}

/* Without columns, a gap between two runs of several words parts two names in one cell. */
static void part_names(char *line, const char *end)
{
    for (char *gap; (gap = find_gap(line)); line = gap + 1) {
        struct cell before = cell_between(line, gap);
        struct cell after = cell_between(gap, end);
        if (cell_name_score(before.text) == LIKE_A_FULL_NAME &&
            cell_name_score(after.text) == LIKE_A_FULL_NAME)
            *gap = ';';
    }
}

static bool starts_numbered_name(const char *text)
{
    size_t digits = strspn(text, "0123456789");
    size_t mark = digits > 0 && digits < 4 ? mark_length(text + digits, ".)、．）") : 0;
    if (!mark)
        return false;
    const char *start = text + digits + mark;
    start += *start == ' ';
    const char *end = start;
    for (const char *next = end; end - start < NAME_LIMIT && !mark_length(next, "，；：（") &&
                                 may_be_letter(utf8_next(&next));)
        end = next;
    struct cell word = cell_between(start, end);
    return cell_name_score(word.text) >= LIKE_ONE_WORD && !title_of(word.text);
}

/* Gives each pupil a line in text like "1.张三 2.李四" or "1. Al Lee, 2. Bo Park". */
static void break_numbered_names(char *text)
{
    bool in_numbered_line = starts_numbered_name(text);
    int names = 0; /* past the limit, the file is refused whatever follows */
    for (char *at = text; *at && names <= LIST_ROW_MAX; at++) {
        size_t mark =
            in_numbered_line && (*at & 0xC0) != 0x80 ? mark_length(at, " \t,;，；、　") : 0;
        if (mark && starts_numbered_name(at + mark))
            replace_mark(at, mark, '\n');
        else if (*at == '\n')
            in_numbered_line = starts_numbered_name(at + 1);
        names += in_numbered_line && *at == '\n';
    }
}

/* Breaks a line that is too long for one cell, at spaces or 、 between Chinese names. */
static void break_long_line(char *line, const char *end)
{
    int han = 0;
    for (const char *next = line, *piece = line; end - line > CELL_LIMIT && next < end;) {
        char *at = line + (next - line);
        size_t mark = mark_length(at, " 　、");
        /* One character before a space is a surname, as in 张　三. */
        bool breaks = mark && han > 1 && at - piece > CELL_LIMIT / 2;
        han = is_han(utf8_next(&next)) ? han + 1 : 0;
        if (breaks) {
            replace_mark(at, mark, '\n');
            piece = next;
        }
    }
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
            sandbox_out_of_memory();
    }
    /* libcsv reports an open quote only in strict mode, which would also refuse ="007". So strict
     * mode is turned on only for the end. */
    csv_set_opts(&parser, CSV_APPEND_NULL | CSV_STRICT | CSV_STRICT_FINI);
    bool closed = *text || csv_fini(&parser, take_cell, end_row, place) == 0;
    csv_free(&parser);
    return closed ||
           message_set(message, STRING_LIST_OPEN_QUOTE, phrase_of_int(place->line).text, NULL);
}

bool list_read_separated(char *text, struct workbook *workbook, struct message *message)
{
    struct place place = {workbook_add_sheet(workbook, "", message), 1, 0};
    char separator = NO_SEPARATOR;
    const char *hint = text + (text[0] == '"');
    const struct separator *guessed;
    break_numbered_names(text);
    if (strncasecmp(hint, "sep=", 4) == 0 && hint[4] && hint[4] != '\n') {
        separator = hint[4];
        text = next_line(text);
    } else if ((guessed = guess_separator(text))) {
        separator = *guessed->ascii;
        replace_wide_separators(text, guessed);
    } else if (mark_gaps(text)) {
        separator = '\t';
    } else {
        for (char *line = text, *next; *line; line = next) {
            next = next_line(line);
            part_names(line, strchrnul(line, '\n'));
            break_long_line(line, strchrnul(line, '\n'));
        }
    }
    return parse(text, separator, &place, message) && workbook_has_room(workbook, message);
}
