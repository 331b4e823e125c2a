#include "roster/layout/shape.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "roster/layout/cells.h"
#include "roster/layout/titles.h"

static void replace(struct sheet *sheet, struct sheet *shaped)
{
    shaped->name = sheet->name;
    shaped->hidden = sheet->hidden;
    sheet_finish(sheet);
    *sheet = *shaped;
}

/* What follows the "1." or "(1)" or "1、" at its start, or NULL. */
static const char *after_number(const char *cell, struct cell *number)
{
    static const char marks[] = ". ) ] : - 、 ． ） ： 。 号 –";
    const char *next = cell;
    const char *end = NULL;
    for (bool first = true; *next; first = false) {
        uint32_t c = utf8_next(&next);
        if ((c >= '0' && c <= '9') || (c >= 0xFF10 && c <= 0xFF19))
            end = next;
        else if (!first || (c != '(' && c != '[' && c != '#' && c != 0xFF08))
            break;
    }
    if (!end)
        return NULL;
    snprintf(number->text, sizeof number->text, "%.*s", (int)(end - cell), cell);
    const char *rest = end + (*end == ' ');
    next = rest;
    utf8_next(&next);
    if (words_include(marks, phrase_of("%.*s", (int)(next - rest), rest).text))
        rest = next + (*next == ' ');
    bool letter_follows = isalpha((unsigned char)*rest) ? rest > end : *rest & 0x80;
    return letter_follows && !cell_is_note(rest == end ? cell : "") ? rest : NULL;
}

static bool is_figure(const char *word)
{
    return isdigit((unsigned char)word[0]) || cell_number(word).text[0];
}

/* What is a cell of its own, and not part of a name like Pupil 2 or Oliver M. */
struct apart {
    bool stats, m_and_f;
};

/* Whether a word goes on with the cell before it. */
static bool continues(const char *cell, const char *word, struct apart apart)
{
    if (cell_is_sex(cell) ||
        (cell_is_sex(word) && (word[1] || (apart.m_and_f && !islower((unsigned char)word[0])))))
        return false;
    if (is_figure(cell) || is_figure(word))
        return !apart.stats;
    if (title_of(cell) && title_of(word))
        return title_of(phrase_of("%s %s", cell, word).text) > TITLE_OTHER;
    if (!(cell[strlen(cell) - 1] & 0x80) || !is_han(utf8_next(&(const char *){word})))
        return true;
    return cell_han_length(cell) == 1 || words_include("欧阳 司马 上官 诸葛", cell);
}

/* Returns the next free column. */
static int put_words(struct sheet *sheet, int line, int column, const char *text,
                     struct apart apart)
{
    struct cell words;
    snprintf(words.text, sizeof words.text, "%s", text);
    for (char *mark = words.text; (mark = strstr(mark, "、"));)
        memcpy(mark, " \n ", sizeof "、" - 1);
    struct cell cell = {""};
    char *rest;
    for (char *word = strtok_r(words.text, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        if (cell.text[0] && (*word == '\n' || !continues(cell.text, word, apart))) {
            sheet_put(sheet, line, column++, cell.text);
            cell.text[0] = '\0';
        }
        struct cell number;
        const char *name = cell.text[0] ? NULL : after_number(word, &number);
        if (name && cell_likeness(name) == LIKE_A_CHINESE_NAME) {
            sheet_put(sheet, line, column++, number.text);
            word += name - word;
        }
        size_t used = strlen(cell.text);
        if (*word != '\n' && (used || !words_include("- * • · ●", word)))
            snprintf(cell.text + used, sizeof cell.text - used, "%s%s", used ? " " : "", word);
    }
    sheet_put(sheet, line, column, cell.text);
    return column + 1;
}

static struct phrase first_word(const char *cell)
{
    return phrase_of("%.*s", (int)strcspn(cell, " "), cell);
}

/* And not a pupil's line that goes on to name the class. */
static bool is_whole_note(const char *cell)
{
    struct phrase word = first_word(cell);
    return cell_is_note(word.text) || cell_is_total(cell) ||
           (cell_is_note(cell) && !cell_han_length(word.text) && !is_figure(word.text) &&
            title_of(word.text) <= TITLE_OTHER);
}

/* What follows the likes of "Girls:", or else all of it. */
static const char *after_group(const char *cell)
{
    const char *colon = strstr(cell, "：") ? strstr(cell, "：") : strchr(cell, ':');
    if (!colon || !cell_is_group(phrase_of("%.*s", (int)(colon - cell), cell).text))
        return cell;
    utf8_next(&colon);
    colon += *colon == ' ';
    return *colon && !is_figure(colon) ? colon : cell;
}

struct survey {
    int column;   /* the first with content */
    int numbered; /* its cells that start with a number */
    int alike;    /* and those that start with the word of the one before, like "Pupil 2" */
    int sexed;    /* and those with a word that is M or F */
    bool has_name_title;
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
        survey.numbered += rest && cell_likeness(first_word(rest).text);
        survey.alike +=
            strncmp(cell, sheet_cell(sheet, row - 1, survey.column), strcspn(cell, " ") + 1) == 0;
        survey.sexed += words_include(cell, "M") || words_include(cell, "F");
        survey.has_name_title |= title_of(cell) == TITLE_NAME;
    }
    return survey;
}

static void part_first_column(struct sheet *sheet)
{
    struct survey survey = survey_first_column(sheet);
    bool alone = survey.column == sheet->width - 1;
    bool numbered = (alone ? 3 : 2) * survey.numbered > sheet->count;
    if (!numbered && (!alone || survey.has_name_title))
        return;
    struct apart apart = {2 * survey.alike<sheet->count - 1, 3 * survey.sexed> sheet->count};
    struct sheet parted = {0};
    for (int row = 0; row < sheet->count; row++) {
        const char *cell = sheet_cell(sheet, row, survey.column);
        int line = sheet->rows[row].line;
        int column = survey.column;
        struct cell number;
        const char *rest = after_number(cell, &number);
        if (rest && numbered)
            sheet_put(&parted, line, column++, number.text);
        else if (numbered && (!alone || title_is_name(title_of(cell)) ||
                              cell_likeness(cell) >= LIKE_A_CHINESE_NAME))
            column++;
        rest = rest && numbered ? rest : after_group(cell);
        if (alone && (rest != cell || !is_whole_note(cell)))
            column = put_words(&parted, line, column, rest, apart);
        else
            sheet_put(&parted, line, column++, rest);
        for (int from = survey.column + 1; from < sheet->rows[row].width; from++)
            sheet_put(&parted, line, column++, sheet_cell(sheet, row, from));
    }
    replace(sheet, &parted);
}

/* As when one row starts with Name and goes on with names, and another starts with No. */
static bool runs_across(const struct sheet *sheet)
{
    bool names = false;
    bool numbers = sheet->count == 1;
    for (int row = 0; row < sheet->count && sheet->count < LIST_COLUMN_MAX; row++) {
        enum title title = title_of(sheet_cell(sheet, row, 0));
        const char *next = sheet_cell(sheet, row, 1);
        names |= title == TITLE_NAME && !title_of(next) && cell_likeness(next) >= LIKE_A_FULL_NAME;
        numbers |= title_is_number(title) && cell_number(next).text[0];
    }
    return names && numbers;
}

void list_shape(struct sheet *sheet)
{
    if (sheet->count > 0)
        part_first_column(sheet);
    if (!runs_across(sheet))
        return;
    struct sheet turned = {0};
    for (int column = 0; column < sheet->width; column++) {
        for (int row = 0; row < sheet->count; row++)
            sheet_put(&turned, column + 1, row, sheet_cell(sheet, row, column));
    }
    replace(sheet, &turned);
}

bool list_shape_names(struct sheet *sheet)
{
    int cells = 0;
    int full_names = 0;
    int rows = 0;
    int widest = 0;
    int most_groups = 0; /* side by side, as headings */
    for (int row = 0; row < sheet->count && cells <= LIST_ROW_MAX; row++) {
        int in_row = 0;
        int groups = 0;
        for (int column = 0; column < sheet->rows[row].width; column++) {
            const char *cell = sheet_cell(sheet, row, column);
            if (!*cell || (sheet->rows[row].width == 1 && cell_is_note(cell)))
                continue;
            if (in_row == 0 && cell_is_group(cell)) {
                groups++;
                continue;
            }
            enum likeness likeness = cell_likeness(cell);
            if (likeness < LIKE_ONE_WORD || title_of(cell))
                return false;
            full_names += likeness >= LIKE_A_FULL_NAME;
            in_row++;
        }
        cells += in_row;
        rows += in_row > 0;
        widest = max_int(widest, in_row);
        most_groups = max_int(most_groups, groups);
    }
    bool mostly_full = 4 * full_names > 3 * cells;
    bool by_shape = rows == 1 ? widest > (mostly_full ? 1 : 2) : widest > 2 && mostly_full;
    if (cells > LIST_ROW_MAX || !(by_shape || most_groups > 1))
        return false;
    struct sheet flat = {0};
    for (int row = 0; row < sheet->count; row++) {
        for (int column = 0; column < sheet->rows[row].width; column++) {
            const char *cell = sheet_cell(sheet, row, column);
            sheet_put(&flat, flat.count + 1, 0, cell_is_group(cell) ? "" : cell);
        }
    }
    replace(sheet, &flat);
    return true;
}
