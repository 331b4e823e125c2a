#include "roster/layout/people.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "roster/layout/crowd.h"
#include "roster/layout/remarks.h"
#include "roster/layout/unread.h"

struct collector {
    struct entries entries;
    struct class_list *list;
    struct message *message;
    struct cell classes[BLOCK_MAX]; /* the latest class that was named in each block */
    struct phrase grade;            /* the latest that was named */
    struct phrase class_keys[LIST_CLASS_MAX];
    int row_of[LIST_ROW_MAX]; /* by person */
    struct phrase repeated_names;
    struct row_count without_number, without_class, cut, garbled, long_number, crowded,
        maybe_crowded;
};

/* An empty cell has the class or grade of the one above, as it does where cells are merged. */
static void read_class(struct collector *collector, int row, int block)
{
    const struct layout *layout = collector->entries.layout;
    int column = layout->class + layout->block_offsets[block];
    if (column >= LIST_COLUMN_MAX || layout->titles[column] != layout->titles[layout->class])
        column = layout->class;
    const char *class = sheet_cell(collector->entries.sheet, row, column);
    const char *grade = sheet_cell(collector->entries.sheet, row, layout->grade);
    if (*grade)
        collector->grade = phrase_cut(grade, NAME_LIMIT / 2);
    /* Every grade has a 1班 or a class A, but a class called Oak may mix two grades. */
    struct phrase key = class_key(class);
    size_t length = strlen(key.text);
    bool is_bare = length < 2 || (length < 4 && strspn(key.text, "#0123456789") == length);
    struct phrase both = phrase_of("%s %s", collector->grade.text, class);
    if (*class)
        collector->classes[block] =
            cell_on_one_line(collector->grade.text[0] && is_bare ? both.text : class);
}

/* Returns the class's place on the list, or LIST_CLASS_MAX if there is no room for it. Pupils who
 * come before any class join the first. */
static int place_class(struct collector *collector, const char *name)
{
    struct class_list *list = collector->list;
    struct phrase key = class_key(name);
    int class = 0;
    while (name[0] && class < list->class_count &&
           strcmp(collector->class_keys[class].text, key.text) != 0)
        class ++;
    if (name[0] && class == list->class_count && class < LIST_CLASS_MAX) {
        collector->class_keys[list->class_count++] = key;
        memcpy(list->classes[class].name, phrase_cut(name, NAME_LIMIT).text, NAME_LIMIT + 1);
    }
    return class;
}

/* Tells a pupil who is named again, as in a row for each parent, from a namesake. */
static bool is_same_pupil(const struct collector *collector, int earlier, int row,
                          const char *number)
{
    const struct layout *layout = collector->entries.layout;
    const char *old_number = collector->list->people[earlier].number;
    if (number[0] && old_number[0] && !layout->numbers_count_rows)
        return strcmp(number, old_number) == 0;
    int old_row = collector->row_of[earlier];
    for (int i = 0; i < LIST_COLUMN_MAX; i++) {
        const char *cell = sheet_cell(collector->entries.sheet, row, i);
        bool same = strcmp(cell, sheet_cell(collector->entries.sheet, old_row, i)) == 0;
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
    int line = collector->entries.sheet->rows[row].line;
    int class = place_class(collector, collector->classes[block].text);
    if (class == LIST_CLASS_MAX)
        return list_refuse_over(collector->message, STRING_LIST_TOO_MANY_CLASSES, LIST_CLASS_MAX);
    if (is_listed(collector, row, class, number, name)) {
        quote_add(&collector->repeated_names, name);
        return true;
    }
    if (list->count == LIST_ROW_MAX)
        return workbook_refuse_rows(collector->message);
    list->class_of[list->count] = (uint8_t) class;
    list->classes[class].count++;
    collector->row_of[list->count] = row;
    struct person *person = &list->people[list->count++];
    *person = (struct person){0};
    if (collector->entries.layout->number == NO_COLUMN)
        snprintf(person->number, sizeof person->number, "%d", list->count);
    else if (strlen(number) > NUMBER_LIMIT)
        row_count_add(&collector->long_number, line);
    else if (!*number)
        row_count_add(&collector->without_number, line);
    else
        memcpy(person->number, number, strlen(number));

    struct phrase kept = phrase_cut(name, NAME_LIMIT);
    if (strlen(name) > NAME_LIMIT) {
        kept = phrase_of("%s…", phrase_cut(name, NAME_LIMIT - (int)strlen("…")).text);
        row_count_add(&collector->cut, line);
    }
    memcpy(person->name, kept.text, sizeof person->name);
    if (strchr(name, '?'))
        row_count_add(&collector->garbled, line);
    return true;
}

/* The row's number goes to the first of the names in its cell. */
static bool add_people(struct collector *collector, struct entry entry)
{
    const struct layout *layout = collector->entries.layout;
    int line = collector->entries.sheet->rows[entry.row].line;
    const char *cell = entry_cell(&collector->entries, &entry, layout->name);
    struct crowd crowd = crowd_of(layout->name_rest == NO_COLUMN ? cell : "");
    if (crowd.crowding < (layout->in_groups ? ONE_UNLESS_IN_GROUPS : SEVERAL_NAMES)) {
        if (crowd.crowding == ONE_OR_SEVERAL)
            row_count_add(&collector->maybe_crowded, line);
        return add_person(collector, entry.row, entry.block, entry.number.text, entry.name.text);
    }
    if (cell_is_cut(cell))
        return message_set(collector->message, STRING_LIST_CROWDED_CELL, phrase_of_int(line).text,
                           NULL);
    row_count_add(&collector->crowded, line);
    for (char *rest = crowd.names.text; rest; entry.number.text[0] = '\0') {
        if (!add_person(collector, entry.row, entry.block, entry.number.text,
                        cell_name(strsep(&rest, "\n")).text))
            return false;
    }
    return true;
}

static bool collect(struct collector *collector, int row, int block)
{
    const struct layout *layout = collector->entries.layout;
    struct entry entry = entry_at(&collector->entries, row, block);
    if (!entry_is_pupil(&collector->entries, &entry)) {
        struct cell heading = entry_heading(&collector->entries, &entry);
        for (int i = block; heading.text[0] && i < layout->block_count; i++)
            collector->classes[i] = heading;
        return true;
    }
    if (layout->class != NO_COLUMN)
        read_class(collector, row, block);
    if (!collector->classes[block].text[0] ||
        (layout->class != NO_COLUMN && !*sheet_cell(collector->entries.sheet, row, layout->class)))
        row_count_add(&collector->without_class, collector->entries.sheet->rows[row].line);
    return add_people(collector, entry);
}

/* Tells whether blocks that stand side by side are numbered along the rows, and not down. */
static bool is_numbered_across(const struct entries *entries)
{
    int row = entries->first_numbered;
    if (entries->layout->block_count == 1 || row == NO_ROW)
        return false;
    long long first = strtoll(entry_at(entries, row, 0).number.text, NULL, 10);
    long long beside = strtoll(entry_at(entries, row, 1).number.text, NULL, 10);
    return first < beside && beside < strtoll(entry_at(entries, row + 1, 0).number.text, NULL, 10);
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
                quote_add(&names, person->name);
        }
    }
    if (number)
        list_remark(list, STRING_LIST_NUMBER_TWICE, number, NULL);
    remark_quoting(list, STRING_LIST_NAME_TWICE, &names);
}

static void add_remarks(const struct collector *collector)
{
    struct class_list *list = collector->list;
    remark_on_rows(list, STRING_LIST_NAME_SPOILT, collector->garbled);
    remark_on_rows(list, STRING_LIST_NAME_CUT, collector->cut);
    unread_remark(&collector->entries, list);
    remark_quoting(list, STRING_LIST_ROWS_JOINED, &collector->repeated_names);
    remark_on_rows(list, STRING_LIST_CELLS_SPLIT, collector->crowded);
    remark_on_rows(list, STRING_LIST_CELLS_NOT_SPLIT, collector->maybe_crowded);
    remark_on_rows(list, STRING_LIST_WITHOUT_NUMBER, collector->without_number);
    if (list->class_count > 1)
        remark_on_rows(list, STRING_LIST_WITHOUT_CLASS, collector->without_class);
    if (collector->long_number.count > 0)
        list_remark(list, STRING_LIST_NUMBER_TOO_LONG,
                    phrase_of_int(collector->long_number.first_line).text,
                    phrase_of_int(NUMBER_LIMIT).text);
    remark_on_repeats(list);
}

bool people_collect(const struct sheet *sheet, const struct layout *layout, struct class_list *list,
                    struct message *message)
{
    struct collector collector = {entries_of(sheet, layout), list, message};
    int rows = sheet->count;
    int blocks = layout->block_count;
    bool along = is_numbered_across(&collector.entries);
    for (int i = 0; i < rows * blocks; i++) {
        if (!collect(&collector, along ? i / blocks : i % rows, along ? i % blocks : i / rows))
            return false;
    }
    add_remarks(&collector);
    return true;
}
