#include "roster/layout/people.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "roster/layout/crowd.h"

/* Counts the rows that earn the same remark. */
struct row_count {
    int count, first_line;
};

/* A row of several blocks has the highest use that any of them found for it. */
enum row_use { ROW_LEFT_OUT, ROW_EXPLAINED, ROW_OF_PUPILS };

struct collector {
    const struct sheet *sheet;
    const struct layout *layout;
    struct class_list *list;
    struct message *message;
    int first_numbered, last_numbered; /* rows; NO_ROW unless most pupils have a number */
    bool ended;                        /* a total has been passed, so only numbered rows count */
    struct cell classes[BLOCK_MAX];    /* the latest class that was named in each block */
    struct cell grade;                 /* the latest that was named */
    struct cell class_keys[LIST_CLASS_MAX];
    int row_of[LIST_ROW_MAX];            /* by person */
    enum row_use uses[LIST_ROW_MAX + 1]; /* by row */
    struct phrase unread, repeated_names;
    struct row_count without_number, without_name, without_class, left_out, cut, garbled,
        long_number, crowded, maybe_crowded;
};

static void count_row(struct row_count *row_count, int line)
{
    if (row_count->count++ == 0)
        row_count->first_line = line;
}

/* A remark quotes only as many words as are quickly read. */
static void quote(struct phrase *words, const char *cell)
{
    enum { QUOTE_LIMIT = 40 };
    struct cell line = cell_on_one_line(cell);
    line.text[text_fitting_length(line.text, QUOTE_LIMIT)] = '\0';
    if (!strstr(words->text, "…") &&
        !strstr(phrase_of(", %s,", words->text).text, phrase_of(", %s,", line.text).text))
        phrase_append(words, "%s%s", words->text[0] ? ", " : "",
                      strlen(words->text) < QUOTE_LIMIT ? line.text : "…");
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
    snprintf(joined.text, sizeof joined.text, "%.108s %.36s %.108s", turned ? rest : first,
             cell_at(collector, row, layout->middle, block), turned ? first : rest);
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
    return !number_at(collector, row, block).text[0] &&
           (title_is_name(title_of(cell_at(collector, row, layout->name, block))) ||
            title_is_number(title_of(cell_at(collector, row, layout->number, block))));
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
    return name[0] && strchr("=+-@", name[0]) && isdigit((unsigned char)name[1]);
}

/* Tells whether the figure is the sum, the mean or the count of the pupils' figures above it. */
static bool adds_up(const struct collector *collector, int column, const char *word, double figure)
{
    double sum = 0;
    int count = 0;
    for (int i = 0; i < collector->list->count; i++) {
        const char *cell = sheet_cell(collector->sheet, collector->row_of[i], column);
        sum += strtod(cell, NULL);
        count += *cell != '\0';
    }
    double result = word_in("sum", word)     ? sum
                    : word_in("count", word) ? count
                                             : sum / max_int(count, 1);
    return fabs(result - figure) < 1;
}

/* A pupil may be called Sum, so that word is a total only at the foot of a list, and there only
 * after a row that is no pupil, or beside a figure that adds up. */
static bool is_last_sum(const struct collector *collector, int row, int block, const char *name)
{
    struct cell next = name_at(collector, row + 1, block);
    if (!word_in(NAMES_LIKE_TOTALS, cell_lowercase(name).text) ||
        (cell_name_score(next.text) && !word_in(NAMES_LIKE_TOTALS, cell_lowercase(next.text).text)))
        return false;
    bool is_total = false;
    for (int i = 0; i < LIST_COLUMN_MAX; i++) {
        const char *cell = sheet_cell(collector->sheet, row, i);
        enum title title = collector->layout->titles[i];
        if (*cell && title != TITLE_UNKNOWN && title < TITLE_OTHER)
            return false;
        is_total |= isdigit((unsigned char)*cell) && !may_be_a_name(cell) &&
                    (collector->uses[max_int(row - 1, 0)] == ROW_LEFT_OUT ||
                     adds_up(collector, i, cell_lowercase(name).text, strtod(cell, NULL)));
    }
    return is_total;
}

static bool is_pupil_without_number(const struct collector *collector, int row, int block,
                                    const char *name)
{
    const struct layout *layout = collector->layout;
    const struct row *rows = collector->sheet->rows;
    if (!may_be_a_name(name) || cell_is_note(name) || starts_with_note(collector, row) ||
        is_last_sum(collector, row, block, name))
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

static bool is_pupil(struct collector *collector, int row, int block, const char *name)
{
    const struct layout *layout = collector->layout;
    struct cell number = number_at(collector, row, block);
    if (cell_is_total(name) || cell_is_total(cell_at(collector, row, layout->number, block))) {
        collector->ended |= row > collector->last_numbered;
        return false;
    }
    const char *role = cell_at(collector, row, layout->role, block);
    if ((layout->most_roles_are_pupils ? *role && !role_mentions_pupil(role)
                                       : role_is_adult(role)) ||
        strcasecmp(name, "Test Student") == 0 || strcmp(name, "测试学生") == 0)
        return false;
    if (layout->name == NO_COLUMN && layout->name_rest == NO_COLUMN)
        return number.text[0] && strlen(number.text) <= NUMBER_LIMIT;
    if (!number.text[0])
        return name[0] && is_pupil_without_number(collector, row, block, name);
    /* The sheet's heading may start with a year, which looks like a pupil's number. */
    return name[0] &&
           (layout->header != NO_ROW || collector->list->count > 0 || !cell_is_note(name));
}

/* Takes the class from a heading in the block's part of the row, and returns whether there is one.
 */
static bool read_heading(struct collector *collector, int row, int block)
{
    const struct layout *layout = collector->layout;
    int end = block + 1 < layout->block_count ? layout->block_offsets[block + 1] : LIST_COLUMN_MAX;
    for (int column = layout->block_offsets[block]; column < end; column++) {
        struct cell class = cell_class(sheet_cell(collector->sheet, row, column));
        for (int i = block; class.text[0] && i < layout->block_count; i++)
            collector->classes[i] = class;
        if (class.text[0])
            return true;
    }
    return false;
}

/* An empty cell has the class or grade of the one above, as it does where cells are merged. */
static void read_class(struct collector *collector, int row, int block)
{
    const struct layout *layout = collector->layout;
    int column = layout->class + layout->block_offsets[block];
    if (column >= LIST_COLUMN_MAX || layout->titles[column] != layout->titles[layout->class])
        column = layout->class;
    struct cell class = cell_on_one_line(sheet_cell(collector->sheet, row, column));
    if (*cell_at(collector, row, layout->grade, 0))
        collector->grade = cell_of(cell_at(collector, row, layout->grade, 0));
    const char *grade = collector->grade.text;
    struct cell key = cell_class_key(class.text);
    /* Every grade has a 1班 or a class A, but a class called Oak may mix two grades. */
    bool is_bare = strlen(key.text) < 2 ||
                   (key.text[0] == '#' && !key.text[1 + strspn(key.text + 1, "0123456789")] &&
                    strlen(key.text) < 4);
    if (!class.text[0])
        return;
    if (*grade && is_bare)
        collector->classes[block] =
            cell_on_one_line(phrase_of("%.*s %.*s", (int)text_fitting_length(grade, 60), grade,
                                       (int)text_fitting_length(class.text, 60), class.text)
                                 .text);
    else
        collector->classes[block] = class;
}

/* Returns the class's place on the list, or LIST_CLASS_MAX if there is no room for it. Pupils who
 * come before any class join the first. */
static int place_class(struct collector *collector, const char *name)
{
    struct class_list *list = collector->list;
    struct cell key = cell_class_key(name);
    int class = 0;
    while (name[0] && class < list->class_count &&
           strcmp(collector->class_keys[class].text, key.text) != 0)
        class ++;
    if (name[0] && class == list->class_count && class < LIST_CLASS_MAX) {
        collector->class_keys[list->class_count++] = key;
        memcpy(list->classes[class].name, name, text_fitting_length(name, NAME_LIMIT));
    }
    return class;
}

/* Tells whether a row names an earlier pupil again, as a row for each parent does, or a namesake.
 */
static bool is_same_pupil(const struct collector *collector, int earlier, int row,
                          const char *number)
{
    const struct layout *layout = collector->layout;
    const char *old_number = collector->list->people[earlier].number;
    if (number[0] && old_number[0] && !layout->numbers_count_rows)
        return strcmp(number, old_number) == 0;
    int old_row = collector->row_of[earlier];
    for (int i = 0; i < LIST_COLUMN_MAX; i++) {
        const char *cell = sheet_cell(collector->sheet, row, i);
        bool same = strcmp(cell, sheet_cell(collector->sheet, old_row, i)) == 0;
        if (same ? i == layout->relation : *cell && layout->titles[i] == TITLE_TRAIT)
            return false;
    }
    bool follows = earlier == collector->list->count - 1;
    return layout->relation != NO_COLUMN ||
           (layout->has_contacts && (follows || layout->names_repeat));
}

static bool is_listed(const struct collector *collector, int row, int class, const char *number,
                      const char *name)
{
    const struct class_list *list = collector->list;
    for (int i = list->count - 1; i >= 0 && name[0]; i--) {
        if (list->class_of[i] == class && strcmp(list->people[i].name, name) == 0 &&
            is_same_pupil(collector, i, row, number))
            return true;
    }
    return false;
}

static bool add_person(struct collector *collector, int row, int block, const char *number,
                       const char *name)
{
    struct class_list *list = collector->list;
    int line = collector->sheet->rows[row].line;
    int class = place_class(collector, collector->classes[block].text);
    if (class == LIST_CLASS_MAX)
        return list_refuse_over(collector->message, STRING_LIST_TOO_MANY_CLASSES, LIST_CLASS_MAX);
    if (is_listed(collector, row, class, number, name)) {
        quote(&collector->repeated_names, name);
        return true;
    }
    if (list->count == LIST_ROW_MAX)
        return workbook_refuse_rows(collector->message);
    list->class_of[list->count] = (uint8_t) class;
    list->classes[class].count++;
    collector->row_of[list->count] = row;
    struct person *person = &list->people[list->count++];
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
    return true;
}

/* The row's number goes to the first of the names in its cell. */
static bool add_people(struct collector *collector, int row, int block, const char *name)
{
    const struct layout *layout = collector->layout;
    int line = collector->sheet->rows[row].line;
    struct cell number = number_at(collector, row, block);
    const char *cell = cell_at(collector, row, layout->name, block);
    struct crowd crowd = crowd_of(layout->name_rest == NO_COLUMN ? cell : "");
    if (crowd.crowding < (layout->in_groups ? ONE_UNLESS_IN_GROUPS : SEVERAL_NAMES)) {
        if (crowd.crowding == ONE_OR_SEVERAL)
            count_row(&collector->maybe_crowded, line);
        return add_person(collector, row, block, number.text, name);
    }
    if (cell_is_cut(cell))
        return message_set(collector->message, STRING_LIST_CROWDED_CELL, phrase_of_int(line).text,
                           NULL);
    count_row(&collector->crowded, line);
    for (char *rest = crowd.names.text; rest; number.text[0] = '\0') {
        if (!add_person(collector, row, block, number.text, cell_name(strsep(&rest, "\n")).text))
            return false;
    }
    return true;
}

/* A title excuses its column, unless it is about the pupil's name. An unknown title excuses only
 * what could not be another pupil. */
static void quote_unread_words(struct collector *collector, int row)
{
    const struct layout *layout = collector->layout;
    for (int column = 0; column < collector->sheet->rows[row].width; column++) {
        const char *cell = sheet_cell(collector->sheet, row, column);
        bool is_read = !*cell || column == layout->role || column == layout->middle;
        for (int i = 0; i < layout->block_count; i++) {
            int place = column - layout->block_offsets[i];
            is_read |= place >= 0 && (place == layout->number || place == layout->name ||
                                      place == layout->name_rest || place == layout->class);
        }
        const char *heading = sheet_cell(collector->sheet, layout->header, column);
        enum title title = column < LIST_COLUMN_MAX ? layout->titles[column] : title_of(heading);
        bool is_more_names =
            title == TITLE_MIDDLE_NAME || (title_is_name(title) && layout->name != NO_COLUMN &&
                                           layout->titles[layout->name] == title);
        bool may_be_pupil =
            cell_name_score(cell) >= (layout->in_groups ? LIKE_ONE_WORD : LIKE_A_FULL_NAME);
        bool matters = title ? is_more_names : !*heading || may_be_pupil;
        if (!is_read && matters && (may_be_a_name(cell) || strpbrk(cell, "0123456789")) &&
            !cell_is_sex(cell))
            quote(&collector->unread, cell);
    }
}

static bool read_pupils(struct collector *collector, int row, int block, const char *name)
{
    const struct layout *layout = collector->layout;
    collector->uses[row] = ROW_OF_PUPILS;
    if (layout->class != NO_COLUMN)
        read_class(collector, row, block);
    if (!collector->classes[block].text[0] ||
        (layout->class != NO_COLUMN && !*cell_at(collector, row, layout->class, 0)))
        count_row(&collector->without_class, collector->sheet->rows[row].line);
    return add_people(collector, row, block, name);
}

/* A row that holds no pupil is explained if it is a header, a heading, or a number that waits for
 * its name. Any other has its name quoted. */
static enum row_use judge_other_row(struct collector *collector, int row, int block,
                                    const char *name)
{
    const struct layout *layout = collector->layout;
    const struct sheet *sheet = collector->sheet;
    bool is_heading = layout->class == NO_COLUMN && read_heading(collector, row, block);
    bool has_number = number_at(collector, row, block).text[0];
    /* A name may stand in the wrong column, or be a title in some language, as Nome is. */
    const char *words = may_be_a_name(name) ? name : sheet_first_cell(sheet, row);
    bool is_like_a_pupil =
        cell_name_score(words) >= (name[0] ? BARELY_A_NAME : LIKE_ONE_WORD) && !title_of(words);
    bool is_header = row == layout->header ||
                     (repeats_header(collector, row, block) &&
                      (sheet->rows[row].width > 1 ||
                       strcmp(name, name_at(collector, layout->header, block).text) == 0));
    if (is_header || (!is_like_a_pupil && (is_heading || row < layout->header)))
        return ROW_EXPLAINED;
    if (has_number && !name[0]) {
        count_row(&collector->without_name, sheet->rows[row].line);
        return ROW_EXPLAINED;
    }
    if (name[0] || (is_like_a_pupil && layout->block_count == 1))
        quote(&collector->unread, words);
    return ROW_LEFT_OUT;
}

static bool collect_row(struct collector *collector, int row, int block)
{
    struct cell name = name_at(collector, row, block);
    if (row > collector->layout->header && !repeats_header(collector, row, block) &&
        is_pupil(collector, row, block, name.text))
        return read_pupils(collector, row, block, name.text);
    enum row_use use = judge_other_row(collector, row, block, name.text);
    if (use > collector->uses[row])
        collector->uses[row] = use;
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

static void remark_quoting(struct class_list *list, enum string words, const struct phrase *quoted)
{
    if (quoted->text[0])
        list_remark(list, words, quoted->text, NULL);
}

static void remark_on_repeats(struct class_list *list)
{
    const char *number = NULL;
    struct phrase names = {""};
    for (int i = 0; i < list->count; i++) {
        const struct person *person = &list->people[i];
        for (int k = max_int(i - CLASS_SIZE_MAX, 0); k < i; k++) {
            if (list->class_of[i] != list->class_of[k])
                continue;
            if (!number && person->number[0] && strcmp(person->number, list->people[k].number) == 0)
                number = person->number;
            if (person->name[0] && strcmp(person->name, list->people[k].name) == 0)
                quote(&names, person->name);
        }
    }
    if (number)
        list_remark(list, STRING_LIST_NUMBER_TWICE, number, NULL);
    remark_quoting(list, STRING_LIST_NAME_TWICE, &names);
}

static void add_remarks(const struct collector *collector)
{
    struct class_list *list = collector->list;
    remark_on(list, STRING_LIST_NAME_SPOILT, collector->garbled);
    remark_on(list, STRING_LIST_NAME_CUT, collector->cut);
    remark_on(list, STRING_LIST_ROWS_LEFT_OUT, collector->left_out);
    remark_quoting(list, STRING_LIST_WORDS_LEFT_OUT, &collector->unread);
    remark_quoting(list, STRING_LIST_ROWS_JOINED, &collector->repeated_names);
    remark_on(list, STRING_LIST_CELLS_SPLIT, collector->crowded);
    remark_on(list, STRING_LIST_CELLS_NOT_SPLIT, collector->maybe_crowded);
    remark_on(list, STRING_LIST_WITHOUT_NAME, collector->without_name);
    remark_on(list, STRING_LIST_WITHOUT_NUMBER, collector->without_number);
    if (list->class_count > 1)
        remark_on(list, STRING_LIST_WITHOUT_CLASS, collector->without_class);
    if (collector->long_number.count > 0)
        list_remark(list, STRING_LIST_NUMBER_TOO_LONG,
                    phrase_of_int(collector->long_number.first_line).text,
                    phrase_of_int(NUMBER_LIMIT).text);
    remark_on_repeats(list);
}

bool people_collect(const struct sheet *sheet, const struct layout *layout, struct class_list *list,
                    struct message *message)
{
    struct collector collector = {.sheet = sheet,
                                  .layout = layout,
                                  .list = list,
                                  .message = message,
                                  .first_numbered = NO_ROW,
                                  .last_numbered = NO_ROW};
    find_numbered_rows(&collector);
    int rows = sheet->count;
    int blocks = layout->block_count;
    bool along = is_numbered_across(&collector);
    for (int i = 0; i < rows * blocks; i++) {
        if (!collect_row(&collector, along ? i / blocks : i % rows, along ? i % blocks : i / rows))
            return false;
    }
    /* The words come after the rows that were left out, which matter more to a short remark. */
    for (int row = 0; row < rows; row++) {
        if (collector.uses[row] != ROW_EXPLAINED)
            quote_unread_words(&collector, row);
        if (collector.uses[row] == ROW_LEFT_OUT)
            count_row(&collector.left_out, sheet->rows[row].line);
    }
    add_remarks(&collector);
    return true;
}
