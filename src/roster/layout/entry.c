#include "roster/layout/entry.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *entry_cell(const struct entries *entries, const struct entry *entry, int column)
{
    int offset = entries->layout->block_offsets[entry->block];
    return column == NO_COLUMN ? "" : sheet_cell(entries->sheet, entry->row, column + offset);
}

static struct cell name_of(const struct entries *entries, const struct entry *entry)
{
    const struct layout *layout = entries->layout;
    const char *first = entry_cell(entries, entry, layout->name);
    const char *rest = entry_cell(entries, entry, layout->name_rest);
    if (!*rest)
        return cell_name(first);
    /* A class may mix Chinese names, whose surname leads, with others. */
    bool chinese = cell_han_length(first) && cell_han_length(rest);
    bool turned = layout->family != NO_COLUMN && chinese != (layout->family == layout->name);
    struct cell joined = cell_joined(
        turned ? rest : first, entry_cell(entries, entry, layout->middle), turned ? first : rest);
    return cell_name(cell_replacing(joined.text, ",", " ").text);
}

struct entry entry_at(const struct entries *entries, int row, int block)
{
    struct entry entry = {row, block};
    entry.number = cell_number(entry_cell(entries, &entry, entries->layout->number));
    entry.name = name_of(entries, &entry);
    return entry;
}

static bool is_total(const struct entries *entries, const struct entry *entry)
{
    return cell_is_total(entry->name.text) ||
           cell_is_total(entry_cell(entries, entry, entries->layout->number));
}

struct entries entries_of(const struct sheet *sheet, const struct layout *layout)
{
    struct entries entries = {sheet, layout, NO_ROW, NO_ROW, 0, sheet->count};
    while (entries.start < sheet->count &&
           !cell_name_score(entry_at(&entries, entries.start, 0).name.text))
        entries.start++;
    struct entries unnumbered = entries;
    int named = 0;
    int numbered = 0;
    for (int row = layout->header + 1; row < sheet->count; row++) {
        struct entry entry = entry_at(&entries, row, 0);
        bool has_name = entry.name.text[0] && !cell_is_total(entry.name.text);
        if (has_name && entry.number.text[0]) {
            entries.first_numbered = numbered++ == 0 ? row : entries.first_numbered;
            entries.last_numbered = row;
            entries.end = row + 1;
        } else if (row == entries.end && !is_total(&entries, &entry) &&
                   sheet->rows[row].line == sheet->rows[row - 1].line + 1) {
            entries.end++; /* Newcomers follow the numbered pupils, up to a gap or a total. */
        }
        named += has_name && (entry.number.text[0] || !cell_is_note(entry.name.text));
    }
    return 2 * numbered < named ? unnumbered : entries;
}

bool entry_repeats_header(const struct entries *entries, const struct entry *entry)
{
    return !entry->number.text[0] &&
           (title_is_name(title_of(entry_cell(entries, entry, entries->layout->name))) ||
            title_is_number(title_of(entry_cell(entries, entry, entries->layout->number))));
}

static bool is_adult(const struct entries *entries, const struct entry *entry)
{
    const char *role = entry_cell(entries, entry, entries->layout->role);
    return (entries->layout->most_roles_are_pupils ? *role && !role_mentions_pupil(role)
                                                   : role_is_adult(role)) ||
           strcasecmp(entry->name.text, "Test Student") == 0 ||
           strcmp(entry->name.text, "测试学生") == 0;
}

/* The note may also stand before the name, as in "Teacher: | Sam Park". */
static bool is_note(const struct entries *entries, const struct entry *entry)
{
    const char *first = sheet_first_cell(entries->sheet, entry->row);
    return !cell_may_be_name(entry->name.text) || cell_is_note(entry->name.text) ||
           cell_is_total(first) ||
           (first != sheet_cell(entries->sheet, entry->row, entries->layout->name) &&
            contains_any(": ： 班主任 Teacher", first));
}

static bool is_named_like_a_total(const struct entries *entries, int row, int block)
{
    return word_in(NAMES_LIKE_TOTALS, cell_lowercase(entry_at(entries, row, block).name.text).text);
}

/* Tells whether the entry's figure is the sum, mean or count of those above the row `end`. */
static bool adds_up(const struct entries *entries, const struct entry *entry, int column, int end)
{
    double sum = 0;
    int count = 0;
    for (int row = entries->layout->header + 1; row < end; row++) {
        struct entry above = entry_at(entries, row, entry->block);
        const char *cell = sheet_cell(entries->sheet, row, column);
        if (*cell && !is_note(entries, &above) && !is_adult(entries, &above)) {
            sum += strtod(cell, NULL);
            count++;
        }
    }
    struct cell word = cell_lowercase(entry->name.text);
    double result = word_in("sum", word.text)     ? sum
                    : word_in("count", word.text) ? count
                                                  : sum / max_int(count, 1);
    return fabs(result - strtod(sheet_cell(entries->sheet, entry->row, column), NULL)) < 1;
}

/* A pupil may be called Sum, so that word is a total only at the foot of a list, and there only
 * beside a figure that adds up or that follows a note. */
static bool is_last_sum(const struct entries *entries, const struct entry *entry)
{
    int below = entry->row + 1;
    if (!is_named_like_a_total(entries, entry->row, entry->block) ||
        is_named_like_a_total(entries, entry->row + 3, entry->block) ||
        (cell_name_score(entry_at(entries, below, entry->block).name.text) &&
         !is_named_like_a_total(entries, below, entry->block)))
        return false;
    int foot = entry->row;
    while (foot > entry->row - 2 && is_named_like_a_total(entries, foot - 1, entry->block))
        foot--;
    struct entry above = entry_at(entries, foot - 1, entry->block);
    bool is_sum = false;
    for (int i = 0; i < LIST_COLUMN_MAX; i++) {
        const char *cell = sheet_cell(entries->sheet, entry->row, i);
        enum title title = entries->layout->titles[i];
        if (*cell && title != TITLE_UNKNOWN && title < TITLE_OTHER)
            return false;
        is_sum |= isdigit((unsigned char)*cell) && !cell_may_be_name(cell) &&
                  (is_note(entries, &above) || adds_up(entries, entry, i, foot));
    }
    return is_sum;
}

/* Where pupils have numbers, a name without one counts only among them or straight after them. */
static bool is_out_of_place(const struct entries *entries, const struct entry *entry)
{
    return entries->last_numbered != NO_ROW &&
           (entry->row >= entries->end ||
            cell_is_note(entry_cell(entries, entry, entries->layout->number)) ||
            (entry->row < entries->first_numbered && entries->layout->header == NO_ROW &&
             cell_name_score(entry->name.text) < LIKE_A_CHINESE_NAME));
}

bool entry_is_pupil(const struct entries *entries, const struct entry *entry)
{
    const struct layout *layout = entries->layout;
    if (entry->row <= layout->header || entry_repeats_header(entries, entry) ||
        is_total(entries, entry) || is_adult(entries, entry))
        return false;
    if (layout->name == NO_COLUMN && layout->name_rest == NO_COLUMN)
        return entry->number.text[0] && strlen(entry->number.text) <= NUMBER_LIMIT;
    if (!entry->number.text[0])
        return !is_note(entries, entry) && !is_last_sum(entries, entry) &&
               !is_out_of_place(entries, entry);
    /* The sheet's heading may start with a year, which looks like a pupil's number. */
    bool may_be_heading =
        layout->header == NO_ROW && entry->block == 0 && entry->row < entries->start;
    return entry->name.text[0] && !(may_be_heading && cell_is_note(entry->name.text));
}

struct cell entry_heading(const struct entries *entries, const struct entry *entry)
{
    const struct layout *layout = entries->layout;
    int next = entry->block + 1;
    int end = next < layout->block_count ? layout->block_offsets[next] : LIST_COLUMN_MAX;
    struct cell class = {""};
    for (int column = layout->block_offsets[entry->block];
         column < end && layout->class == NO_COLUMN && !class.text[0]; column++)
        class = cell_class(sheet_cell(entries->sheet, entry->row, column));
    return class;
}
