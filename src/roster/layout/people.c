#include "roster/layout/people.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "roster/layout/cells.h"

/* Rows that earn the same remark. */
struct tally {
    int count, first_line;
};

struct harvest {
    const struct sheet *sheet;
    const struct layout *layout;
    struct class_list *list;
    int first_numbered, last_numbered; /* rows; NO_ROW unless most pupils have a number */
    bool ended;                        /* by a total, after which only numbered rows count */
    struct tally without_number, without_name, left_out, cut, spoilt, long_number;
};

void list_remark(struct class_list *list, enum string words, const char *first, const char *second)
{
    if (list->remark_count < LIST_REMARK_MAX)
        message_init(&list->remarks[list->remark_count++], words, first, second);
}

static void count_row(struct tally *tally, int line)
{
    if (tally->count++ == 0)
        tally->first_line = line;
}

static const char *cell_at(const struct harvest *harvest, int row, int column, int block)
{
    return column == NO_COLUMN
               ? ""
               : sheet_cell(harvest->sheet, row, column + harvest->layout->block_offsets[block]);
}

static struct cell number_at(const struct harvest *harvest, int row, int block)
{
    return cell_number(cell_at(harvest, row, harvest->layout->number, block));
}

static struct cell name_at(const struct harvest *harvest, int row, int block)
{
    const struct layout *layout = harvest->layout;
    const char *first = cell_at(harvest, row, layout->name, block);
    const char *rest = cell_at(harvest, row, layout->name_rest, block);
    if (!*rest)
        return cell_name(first);
    /* A class may mix Chinese names, whose surname leads, with others. */
    bool chinese = cell_han_length(first) && cell_han_length(rest);
    bool turned = layout->family != NO_COLUMN && chinese != (layout->family == layout->name);
    struct cell joined;
    snprintf(joined.text, sizeof joined.text, "%.127s %.127s", turned ? rest : first,
             turned ? first : rest);
    for (char *comma = joined.text; (comma = strchr(comma, ','));)
        *comma = ' ';
    return cell_name(joined.text);
}

static void find_numbered_rows(struct harvest *harvest)
{
    int named = 0;
    int numbered = 0;
    for (int row = harvest->layout->header + 1; row < harvest->sheet->count; row++) {
        struct cell name = name_at(harvest, row, 0);
        if (!name.text[0] || cell_is_total(name.text))
            continue;
        bool has_number = number_at(harvest, row, 0).text[0];
        named += has_number || !cell_is_note(name.text);
        if (has_number && numbered++ == 0)
            harvest->first_numbered = row;
        if (has_number)
            harvest->last_numbered = row;
    }
    if (2 * numbered < named)
        harvest->first_numbered = harvest->last_numbered = NO_ROW;
}

static bool repeats_header(const struct harvest *harvest, int row, int block)
{
    const struct layout *layout = harvest->layout;
    return title_is_name(title_of(cell_at(harvest, row, layout->name, block))) ||
           title_is_number(title_of(cell_at(harvest, row, layout->number, block)));
}

/* Whether the row is the likes of "Teacher: | Sam Park". */
static bool starts_with_note(const struct harvest *harvest, int row)
{
    const char *cell = sheet_first_cell(harvest->sheet, row);
    return cell_is_total(cell) || (cell != sheet_cell(harvest->sheet, row, harvest->layout->name) &&
                                   words_occur_in(": ： 班主任 Teacher", cell));
}

/* Some names are odd, but a rule or a bare figure is none. */
static bool may_be_a_name(const char *name)
{
    for (const char *next = name; *next;) {
        if (is_letter(utf8_next(&next)))
            return true;
    }
    return strchr("=+-@", name[0]) && isdigit((unsigned char)name[1]);
}

static bool is_pupil_without_number(const struct harvest *harvest, int row, int block,
                                    const char *name)
{
    const struct layout *layout = harvest->layout;
    const struct row *rows = harvest->sheet->rows;
    if (!may_be_a_name(name) || cell_is_note(name) || starts_with_note(harvest, row))
        return false;
    if (harvest->last_numbered == NO_ROW)
        return true;
    const char *instead = cell_at(harvest, row, layout->number, block);
    if (cell_is_note(instead) || (row < harvest->first_numbered && layout->header == NO_ROW &&
                                  cell_likeness(name) < LIKE_A_CHINESE_NAME))
        return false;
    int last = harvest->last_numbered;
    return row <= last || (!harvest->ended && rows[row].line - rows[last].line == row - last);
}

static void add_person(struct harvest *harvest, int line, const char *number, const char *name)
{
    struct person *person = &harvest->list->people[harvest->list->count++];
    *person = (struct person){0};
    if (harvest->layout->number == NO_COLUMN)
        snprintf(person->number, sizeof person->number, "%d", harvest->list->count);
    else if (strlen(number) > NUMBER_LIMIT)
        count_row(&harvest->long_number, line);
    else if (!*number)
        count_row(&harvest->without_number, line);
    else
        memcpy(person->number, number, strlen(number));

    size_t length = strlen(name);
    if (length > NAME_LIMIT) {
        for (length = NAME_LIMIT - strlen("…"); (name[length] & 0xC0) == 0x80;)
            length--;
        memcpy(person->name + length, "…", sizeof "…");
        count_row(&harvest->cut, line);
    }
    memcpy(person->name, name, length);
    if (strchr(name, '?'))
        count_row(&harvest->spoilt, line);
}

/* False when there is no room. */
static bool take(struct harvest *harvest, int row, int block)
{
    const struct layout *layout = harvest->layout;
    int line = harvest->sheet->rows[row].line;
    struct cell number = number_at(harvest, row, block);
    struct cell name = name_at(harvest, row, block);
    if (!number.text[0] && repeats_header(harvest, row, block))
        return true;
    if (cell_is_total(name.text) || cell_is_total(cell_at(harvest, row, layout->number, block))) {
        harvest->ended |= row > harvest->last_numbered;
        return true;
    }
    bool is_pupil;
    if (layout->name == NO_COLUMN && layout->name_rest == NO_COLUMN) {
        is_pupil = number.text[0] && strlen(number.text) <= NUMBER_LIMIT;
    } else if (!name.text[0]) {
        if (number.text[0])
            count_row(&harvest->without_name, line);
        return true;
    } else if (number.text[0]) {
        /* A title may start with a year. */
        is_pupil = layout->header != NO_ROW || harvest->list->count > 0 || !cell_is_note(name.text);
    } else {
        is_pupil = is_pupil_without_number(harvest, row, block, name.text);
    }
    if (is_pupil && harvest->list->count == LIST_ROW_MAX)
        return false;
    if (is_pupil)
        add_person(harvest, line, number.text, name.text);
    else if (name.text[0])
        count_row(&harvest->left_out, line);
    return true;
}

/* Whether blocks side by side are numbered along the rows, and not down. */
static bool runs_along_rows(const struct harvest *harvest)
{
    int row = harvest->first_numbered;
    if (harvest->layout->block_count == 1 || row == NO_ROW)
        return false;
    long long first = strtoll(number_at(harvest, row, 0).text, NULL, 10);
    long long beside = strtoll(number_at(harvest, row, 1).text, NULL, 10);
    return first < beside && beside < strtoll(number_at(harvest, row + 1, 0).text, NULL, 10);
}

static void remark_on(struct class_list *list, enum string words, struct tally tally)
{
    if (tally.count > 0)
        list_remark(list, words, phrase_of_int(tally.first_line).text,
                    phrase_of_int(tally.count).text);
}

static void remark_on_repeated_number(struct class_list *list)
{
    for (int i = 0; i < min_int(list->count, CLASS_SIZE_MAX); i++) {
        for (int k = 0; k < i && list->people[i].number[0]; k++) {
            if (strcmp(list->people[i].number, list->people[k].number) == 0) {
                list_remark(list, STRING_LIST_NUMBER_TWICE, list->people[i].number, NULL);
                return;
            }
        }
    }
}

bool list_take_people(const struct sheet *sheet, const struct layout *layout,
                      struct class_list *list)
{
    struct harvest harvest = {.sheet = sheet,
                              .layout = layout,
                              .list = list,
                              .first_numbered = NO_ROW,
                              .last_numbered = NO_ROW};
    find_numbered_rows(&harvest);
    int rows = sheet->count - layout->header - 1;
    int blocks = layout->block_count;
    bool along = runs_along_rows(&harvest);
    for (int i = 0; i < rows * blocks; i++) {
        if (!take(&harvest, layout->header + 1 + (along ? i / blocks : i % rows),
                  along ? i % blocks : i / rows))
            return false;
    }
    if (list->count > CLASS_SIZE_MAX)
        list_remark(list, STRING_LIST_OVER_A_CLASS, phrase_of_int(list->count).text,
                    phrase_of_int(CLASS_SIZE_MAX).text);
    remark_on(list, STRING_LIST_NAME_SPOILT, harvest.spoilt);
    remark_on(list, STRING_LIST_NAME_CUT, harvest.cut);
    remark_on(list, STRING_LIST_ROWS_LEFT_OUT, harvest.left_out);
    remark_on(list, STRING_LIST_WITHOUT_NAME, harvest.without_name);
    remark_on(list, STRING_LIST_WITHOUT_NUMBER, harvest.without_number);
    if (harvest.long_number.count > 0)
        list_remark(list, STRING_LIST_NUMBER_TOO_LONG,
                    phrase_of_int(harvest.long_number.first_line).text,
                    phrase_of_int(NUMBER_LIMIT).text);
    remark_on_repeated_number(list);
    return true;
}
