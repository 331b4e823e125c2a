#include "roster/layout/people.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "roster/cell.h"

/* Counts the rows that earn the same remark. */
struct row_count {
    int count, first_line;
};

struct collector {
    const struct sheet *sheet;
    const struct layout *layout;
    struct class_list *list;
    int first_numbered, last_numbered; /* rows; NO_ROW unless most pupils have a number */
    bool ended;                        /* a total has been passed, so only numbered rows count */
    struct row_count without_number, without_name, left_out, cut, garbled, long_number;
};

static void count_row(struct row_count *row_count, int line)
{
    if (row_count->count++ == 0)
        row_count->first_line = line;
}

static const char *cell_at(const struct collector *collector, int row, int column, int block)
{
    return column == NO_COLUMN ? ""
                               : sheet_cell(collector->sheet, row,
                                            column + collector->layout->block_offsets[block]);
}

static struct cell number_at(const struct collector *collector, int row, int block)
{
    return cell_number(cell_at(collector, row, collector->layout->number, block));
}

static struct cell name_at(const struct collector *collector, int row, int block)
{
    const struct layout *layout = collector->layout;
    const char *first = cell_at(collector, row, layout->name, block);
    const char *rest = cell_at(collector, row, layout->name_rest, block);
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

static void find_numbered_rows(struct collector *collector)
{
    int named = 0;
    int numbered = 0;
    for (int row = collector->layout->header + 1; row < collector->sheet->count; row++) {
        struct cell name = name_at(collector, row, 0);
        if (!name.text[0] || cell_is_total(name.text))
            continue;
        bool has_number = number_at(collector, row, 0).text[0];
        named += has_number || !cell_is_note(name.text);
        if (has_number && numbered++ == 0)
            collector->first_numbered = row;
        if (has_number)
            collector->last_numbered = row;
    }
    if (2 * numbered < named)
        collector->first_numbered = collector->last_numbered = NO_ROW;
}

static bool repeats_header(const struct collector *collector, int row, int block)
{
    const struct layout *layout = collector->layout;
    return title_is_name(title_of(cell_at(collector, row, layout->name, block))) ||
           title_is_number(title_of(cell_at(collector, row, layout->number, block)));
}

/* Tells whether the row is like "Teacher: | Sam Park". */
static bool starts_with_note(const struct collector *collector, int row)
{
    const char *cell = sheet_first_cell(collector->sheet, row);
    return cell_is_total(cell) ||
           (cell != sheet_cell(collector->sheet, row, collector->layout->name) &&
            contains_any(": ： 班主任 Teacher", cell));
}

/* Some names are odd, but a line of dashes or a bare number is not a name. */
static bool may_be_a_name(const char *name)
{
    for (const char *next = name; *next;) {
        if (may_be_letter(utf8_next(&next)))
            return true;
    }
    return strchr("=+-@", name[0]) && isdigit((unsigned char)name[1]);
}

static bool is_pupil_without_number(const struct collector *collector, int row, int block,
                                    const char *name)
{
    const struct layout *layout = collector->layout;
    const struct row *rows = collector->sheet->rows;
    if (!may_be_a_name(name) || cell_is_note(name) || starts_with_note(collector, row))
        return false;
    if (collector->last_numbered == NO_ROW)
        return true;
    const char *instead = cell_at(collector, row, layout->number, block);
    if (cell_is_note(instead) || (row < collector->first_numbered && layout->header == NO_ROW &&
                                  cell_name_score(name) < LIKE_A_CHINESE_NAME))
        return false;
    int last = collector->last_numbered;
    return row <= last || (!collector->ended && rows[row].line - rows[last].line == row - last);
}

static void add_person(struct collector *collector, int line, const char *number, const char *name)
{
    struct person *person = &collector->list->people[collector->list->count++];
    *person = (struct person){0};
    if (collector->layout->number == NO_COLUMN)
        snprintf(person->number, sizeof person->number, "%d", collector->list->count);
    else if (strlen(number) > NUMBER_LIMIT)
        count_row(&collector->long_number, line);
    else if (!*number)
        count_row(&collector->without_number, line);
    else
        memcpy(person->number, number, strlen(number));

    size_t length = strlen(name);
    if (length > NAME_LIMIT) {
        length = text_fitting_length(name, NAME_LIMIT - strlen("…"));
        memcpy(person->name + length, "…", sizeof "…");
        count_row(&collector->cut, line);
    }
    memcpy(person->name, name, length);
    if (strchr(name, '?'))
        count_row(&collector->garbled, line);
}

/* Returns false if the list is full. */
static bool collect_row(struct collector *collector, int row, int block)
{
    const struct layout *layout = collector->layout;
    int line = collector->sheet->rows[row].line;
    struct cell number = number_at(collector, row, block);
    struct cell name = name_at(collector, row, block);
    if (!number.text[0] && repeats_header(collector, row, block))
        return true;
    if (cell_is_total(name.text) || cell_is_total(cell_at(collector, row, layout->number, block))) {
        collector->ended |= row > collector->last_numbered;
        return true;
    }
    bool is_pupil;
    if (layout->name == NO_COLUMN && layout->name_rest == NO_COLUMN) {
        is_pupil = number.text[0] && strlen(number.text) <= NUMBER_LIMIT;
    } else if (!name.text[0]) {
        if (number.text[0])
            count_row(&collector->without_name, line);
        return true;
    } else if (number.text[0]) {
        /* The sheet's heading may start with a year, which looks like a pupil's number. */
        is_pupil =
            layout->header != NO_ROW || collector->list->count > 0 || !cell_is_note(name.text);
    } else {
        is_pupil = is_pupil_without_number(collector, row, block, name.text);
    }
    if (is_pupil && collector->list->count == LIST_ROW_MAX)
        return false;
    if (is_pupil)
        add_person(collector, line, number.text, name.text);
    else if (name.text[0])
        count_row(&collector->left_out, line);
    return true;
}

/* Tells whether blocks that stand side by side are numbered along the rows, and not down. */
static bool is_numbered_across(const struct collector *collector)
{
    int row = collector->first_numbered;
    if (collector->layout->block_count == 1 || row == NO_ROW)
        return false;
    long long first = strtoll(number_at(collector, row, 0).text, NULL, 10);
    long long beside = strtoll(number_at(collector, row, 1).text, NULL, 10);
    return first < beside && beside < strtoll(number_at(collector, row + 1, 0).text, NULL, 10);
}

static void remark_on(struct class_list *list, enum string words, struct row_count row_count)
{
    if (row_count.count > 0)
        list_remark(list, words, phrase_of_int(row_count.first_line).text,
                    phrase_of_int(row_count.count).text);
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

bool people_collect(const struct sheet *sheet, const struct layout *layout, struct class_list *list)
{
    struct collector collector = {.sheet = sheet,
                                  .layout = layout,
                                  .list = list,
                                  .first_numbered = NO_ROW,
                                  .last_numbered = NO_ROW};
    find_numbered_rows(&collector);
    int rows = sheet->count - layout->header - 1;
    int blocks = layout->block_count;
    bool along = is_numbered_across(&collector);
    for (int i = 0; i < rows * blocks; i++) {
        if (!collect_row(&collector, layout->header + 1 + (along ? i / blocks : i % rows),
                         along ? i % blocks : i / rows))
            return false;
    }
    if (list->count > CLASS_SIZE_MAX)
        list_remark(list, STRING_LIST_OVER_A_CLASS, phrase_of_int(list->count).text,
                    phrase_of_int(CLASS_SIZE_MAX).text);
    remark_on(list, STRING_LIST_NAME_SPOILT, collector.garbled);
    remark_on(list, STRING_LIST_NAME_CUT, collector.cut);
    remark_on(list, STRING_LIST_ROWS_LEFT_OUT, collector.left_out);
    remark_on(list, STRING_LIST_WITHOUT_NAME, collector.without_name);
    remark_on(list, STRING_LIST_WITHOUT_NUMBER, collector.without_number);
    if (collector.long_number.count > 0)
        list_remark(list, STRING_LIST_NUMBER_TOO_LONG,
                    phrase_of_int(collector.long_number.first_line).text,
                    phrase_of_int(NUMBER_LIMIT).text);
    remark_on_repeated_number(list);
    return true;
}
