#include "roster/layout/shape.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "roster/layout/crowd.h"
#include "roster/titles.h"

static void replace(struct sheet *sheet, struct sheet *shaped)
{
    shaped->name = sheet->name;
    shaped->hidden = sheet->hidden;
    sheet_finish(sheet);
    *sheet = *shaped;
}

/* Returns the text after a leading "1.", "(1)" or "1、", or NULL if there is no such number. */
static const char *after_number(const char *cell, struct cell *number)
{
    const char *start = cell + mark_length(cell, "([#（");
    const char *end = start;
    for (size_t length; (length = mark_length(end, "0123456789０１２３４５６７８９"));)
        end += length;
    if (end == start)
        return NULL;
    *number = cell_between(cell, end);
    const char *rest = end + (*end == ' ');
    size_t mark = mark_length(rest, ".)]:-、．）：。号–");
    if (mark)
        rest += mark + (rest[mark] == ' ');
    bool letter_follows = isalpha((unsigned char)*rest) ? rest > end : *rest & 0x80;
    return letter_follows && !cell_is_note(rest == end ? cell : "") ? rest : NULL;
}

static bool is_numeric(const char *word)
{
    return isdigit((unsigned char)word[0]) || cell_number(word).text[0];
}

/* Says whether numbers, M or F, and Chinese words get cells of their own, or belong to names like
 * Pupil 2, Oliver M and 扎西 顿珠. */
struct own_cells {
    bool numbers, m_and_f, chinese_words;
};

/* Tells whether the word belongs to the cell before it. */
static bool continues(const char *cell, const char *word, struct own_cells own_cells)
{
    if (cell_is_sex(cell) ||
        (cell_is_sex(word) && (word[1] || (own_cells.m_and_f && !islower((unsigned char)word[0])))))
        return false;
    if (is_numeric(cell) || is_numeric(word))
        return !own_cells.numbers;
    if (title_of(cell) && title_of(word))
        return title_of(phrase_of("%s %s", cell, word).text) > TITLE_OTHER;
    if (!(cell[strlen(cell) - 1] & 0x80) || !starts_with_han(word))
        return true;
    if (cell_class(cell).text[0] || cell_class(word).text[0])
        return false;
    bool is_spaced_out = strchr(cell, ' ') && cell_han_length(cell) == 2 &&
                         cell_han_length(word) == 1 && !cell_starts_with_surname(word);
    return ends_with_mark(cell, "·•・‧") || is_spaced_out || cell_is_surname(cell) ||
           !(own_cells.chinese_words || cell_name_score(cell) == LIKE_A_CHINESE_NAME);
}

/* Splits the text into cells, and returns the next free column. */
static int put_words(struct sheet *sheet, int line, int column, const char *text,
                     struct own_cells own_cells)
{
    struct cell words = cell_replacing(cell_on_one_line(text).text, "、", " \n ");
    struct cell cell = {""};
    char *rest;
    for (char *word = strtok_r(words.text, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        if (cell.text[0] && (*word == '\n' || !continues(cell.text, word, own_cells))) {
            sheet_put(sheet, line, column++, cell.text);
            cell.text[0] = '\0';
        }
        struct cell number;
        const char *name = cell.text[0] ? NULL : after_number(word, &number);
        if (name && cell_name_score(name) == LIKE_A_CHINESE_NAME) {
            sheet_put(sheet, line, column++, number.text);
            word += name - word;
        }
        size_t used = strlen(cell.text);
        if (*word != '\n' && (used || !word_in("- * • · ●", word)))
            snprintf(cell.text + used, sizeof cell.text - used, "%s%s", used ? " " : "", word);
    }
    sheet_put(sheet, line, column, cell.text);
    return column + 1;
}

static struct cell first_word(const char *cell)
{
    return cell_between(cell, find_mark(cell, " 、"));
}

/* A pupil's line that also names the class does not count as a note. */
static bool is_whole_note(const char *cell)
{
    struct cell word = first_word(cell);
    const char *rest = strchrnul(cell, ' ');
    if (word_in(NAMES_LIKE_TOTALS, cell_lowercase(word.text).text))
        return false;
    if (*rest && cell_class(word.text).text[0])
        return cell_is_note(rest + 1);
    return cell_is_note(word.text) || cell_is_total(cell) ||
           (cell_is_note(cell) && !cell_han_length(word.text) && !is_numeric(word.text) &&
            title_of(word.text) <= TITLE_OTHER);
}

/* Takes a label like "Girls:" or 三1班： off the start of a row. A class gets a cell of its own. */
static void split_label(struct sheet *sheet, int row)
{
    struct cell cell = cell_of(sheet_cell(sheet, row, 0));
    bool has_colon = after_label(cell.text) != cell.text;
    const char *rest = find_mark(cell.text, has_colon ? ":：" : " ");
    struct cell label = cell_between(cell.text, rest);
    utf8_next(&rest);
    rest += *rest == ' ';
    if (!*rest || is_numeric(rest) || (!has_colon && !cell_starts_with_surname(rest)))
        return;
    int line = sheet->rows[row].line;
    if (cell_is_group(label.text)) {
        sheet_put(sheet, line, 0, rest);
    } else if (has_colon && cell_class(label.text).text[0] && sheet->rows[row].width == 1) {
        sheet_put(sheet, line, 0, label.text);
        sheet_put(sheet, line, 1, rest);
    }
}

struct survey {
    int column;   /* the first column with content */
    int numbered; /* cells that start with a number */
    int alike;    /* cells with the same first word as the cell above, like "Pupil 2" */
    int with_sex; /* cells with the word M or F */
    int paired;   /* cells that go on from a pupil to what may be a parent */
    bool has_name_title, has_line_of_titles;
};

static struct survey survey_first_column(const struct sheet *sheet)
{
    struct survey survey = {.column = sheet->width - 1};
    for (int row = 0; row < sheet->count; row++) {
        for (int column = 0; column < survey.column; column++) {
            if (*sheet_cell(sheet, row, column))
                survey.column = column;
        }
    }
    for (int row = 0; row < sheet->count; row++) {
        const char *cell = sheet_cell(sheet, row, survey.column);
        struct cell number;
        const char *rest = after_number(cell, &number);
        survey.numbered += rest && cell_name_score(first_word(rest).text);
        survey.alike +=
            strncmp(cell, sheet_cell(sheet, row - 1, survey.column), strcspn(cell, " ") + 1) == 0;
        survey.with_sex += word_in(cell, "M") || word_in(cell, "F");
        const char *name = rest ? rest : cell;
        const char *second = strchrnul(name, ' ');
        survey.paired += *second && (rest || strncmp(name, second + 1, strlen("张")) == 0);
        survey.has_line_of_titles |= title_of(cell) <= TITLE_OTHER &&
                                     title_of(first_word(cell).text) &&
                                     contains_any("姓名 学生", cell);
        survey.has_name_title |= title_of(cell) == TITLE_NAME;
    }
    return survey;
}

static void split_first_column(struct sheet *sheet)
{
    struct survey survey = survey_first_column(sheet);
    bool alone = survey.column == sheet->width - 1;
    bool numbered = (alone ? 3 : 2) * survey.numbered > sheet->count;
    if (!numbered && (!alone || survey.has_name_title))
        return;
    struct own_cells own_cells = {.numbers = 2 * survey.alike < sheet->count - 1,
                                  .m_and_f = sheet->count < 3 * survey.with_sex,
                                  .chinese_words = survey.has_line_of_titles ||
                                                   2 * survey.paired > sheet->count};
    struct sheet split = {0};
    for (int row = 0; row < sheet->count; row++) {
        const char *cell = sheet_cell(sheet, row, survey.column);
        int line = sheet->rows[row].line;
        int column = survey.column;
        struct cell number;
        const char *rest = after_number(cell, &number);
        if (rest && numbered)
            sheet_put(&split, line, column++, number.text);
        else if (numbered && (!alone || title_is_name(title_of(cell)) ||
                              cell_name_score(cell) >= LIKE_A_CHINESE_NAME))
            column++;
        rest = rest && numbered ? rest : cell;
        bool is_crowd = !own_cells.chinese_words && crowd_of(rest).crowding == SEVERAL_NAMES;
        if (alone && !is_crowd && (rest != cell || !is_whole_note(cell)))
            column = put_words(&split, line, column, rest, own_cells);
        else
            sheet_put(&split, line, column++, rest);
        for (int from = survey.column + 1; from < sheet->rows[row].width; from++)
            sheet_put(&split, line, column++, sheet_cell(sheet, row, from));
    }
    replace(sheet, &split);
}

/* In a transposed sheet, one row starts with Name and holds names, and another starts with No. */
static bool is_transposed(const struct sheet *sheet)
{
    bool names = false;
    bool numbers = sheet->count == 1;
    for (int row = 0; row < sheet->count && sheet->count < LIST_COLUMN_MAX; row++) {
        enum title title = title_of(sheet_cell(sheet, row, 0));
        const char *next = sheet_cell(sheet, row, 1);
        names |=
            title == TITLE_NAME && !title_of(next) && cell_name_score(next) >= LIKE_A_FULL_NAME;
        numbers |= title_is_number(title) && cell_number(next).text[0];
    }
    return names && numbers;
}

static void transpose(struct sheet *sheet)
{
    struct sheet turned = {0};
    for (int column = 0; column < sheet->width; column++) {
        for (int row = 0; row < sheet->count; row++)
            sheet_put(&turned, column + 1, row, sheet_cell(sheet, row, column));
    }
    replace(sheet, &turned);
}

static bool is_heading(const char *cell)
{
    return cell_is_group(cell) || cell_class(cell).text[0];
}

static bool holds_only_names(const struct sheet *sheet)
{
    int cells = 0;
    int full_names = 0;
    int rows = 0;
    int widest = 0;
    int groups = 0;
    int most_headings = 0; /* in one row */
    for (int row = 0; row < sheet->count && cells <= LIST_ROW_MAX; row++) {
        int in_row = 0;
        int headings = 0;
        for (int column = 0; column < sheet->rows[row].width; column++) {
            const char *cell = sheet_cell(sheet, row, column);
            if (!*cell || (sheet->rows[row].width == 1 && cell_is_note(cell)))
                continue;
            /* A cell that repeats the one above is a fact about the pupil, such as a team. */
            if (strcmp(cell, sheet_cell(sheet, row - 1, column)) == 0)
                return false;
            if (in_row == 0 && is_heading(cell)) {
                headings++;
                groups += cell_is_group(cell);
                continue;
            }
            enum name_score name_score = cell_name_score(cell);
            if (name_score < LIKE_ONE_WORD || title_of(cell))
                return false;
            full_names += name_score >= LIKE_A_FULL_NAME;
            in_row++;
        }
        cells += in_row;
        rows += in_row > 0;
        widest = max_int(widest, in_row);
        most_headings = max_int(most_headings, headings);
    }
    bool mostly_full = 4 * full_names > 3 * cells;
    /* A second name in most rows may be a parent's. */
    bool in_pairs = widest == 2 && rows > 1 && groups < rows && 2 * cells > 3 * rows;
    bool by_shape = mostly_full ? widest > 1 && !in_pairs : rows == 1 && widest > 2;
    return cells <= LIST_ROW_MAX && (by_shape || most_headings > 1);
}

/* Makes one column of the names. A class that heads their row or column is put beside each. */
static void flatten(struct sheet *sheet)
{
    struct sheet flat = {0};
    const char *above[ROW_WIDTH_MAX] = {0};
    for (int row = 0; row < sheet->count; row++) {
        for (int column = 0; column < sheet->rows[row].width; column++) {
            const char *cell = sheet_cell(sheet, row, column);
            for (int i = column; cell_class(cell).text[0] && i < ROW_WIDTH_MAX; i++)
                above[i] = cell;
            if (!*cell || is_heading(cell))
                continue;
            sheet_put(&flat, flat.count + 1, 0, cell);
            sheet_put(&flat, flat.count, 1, above[column] ? cell_class(above[column]).text : "");
        }
    }
    replace(sheet, &flat);
}

bool sheet_reshape(struct sheet *sheet)
{
    for (int row = 0; row < sheet->count; row++)
        split_label(sheet, row);
    if (sheet->count > 0)
        split_first_column(sheet);
    if (is_transposed(sheet))
        transpose(sheet);
    bool only_names = holds_only_names(sheet);
    if (only_names)
        flatten(sheet);
    return only_names;
}
