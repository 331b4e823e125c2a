#include "roster/layout/unread.h"

#include <string.h>

#include "roster/layout/remarks.h"

/* A row of several blocks has the highest use that any of them has. */
enum use { LEFT_OUT, EXPLAINED, READ };

struct unread {
    struct phrase words;
    struct row_count left_out, without_name;
};

static bool is_like_a_name(const char *cell)
{
    return cell_name_score(cell) >= LIKE_ONE_WORD && !title_of(cell);
}

/* A name may stand in the wrong column, or after a label. Returns "" if there is none. */
static const char *stray_name(const struct entries *entries, const struct entry *entry)
{
    const char *name = entry->name.text;
    if (cell_name_score(name) && !title_of(name))
        return name;
    if (entries->layout->block_count > 1 || entry->row < entries->layout->header) {
        name = entry_cell(entries, entry, entries->layout->number);
        return is_like_a_name(name) ? name : "";
    }
    for (int column = 0; column < entries->sheet->rows[entry->row].width; column++) {
        name = sheet_cell(entries->sheet, entry->row, column);
        if (is_like_a_name(after_label(name)))
            return name;
    }
    return "";
}

static enum use judge(const struct entries *entries, const struct entry *entry,
                      struct unread *unread)
{
    if (entry_is_pupil(entries, entry))
        return READ;
    const struct layout *layout = entries->layout;
    const struct row *row = &entries->sheet->rows[entry->row];
    const char *name = entry->name.text;
    const char *stray = stray_name(entries, entry);
    bool is_header =
        entry->row == layout->header ||
        (entry_repeats_header(entries, entry) &&
         (row->width > 1 ||
          strcmp(name, entry_at(entries, layout->header, entry->block).name.text) == 0));
    bool is_heading = entry->row < layout->header || entry_heading(entries, entry).text[0];
    if (is_header || (is_heading && !*stray))
        return EXPLAINED;
    if (entry->number.text[0] && !name[0] && !*stray) {
        row_count_add(&unread->without_name, row->line);
        return EXPLAINED;
    }
    if (name[0])
        quote_add(&unread->words,
                  cell_may_be_name(name) ? name : sheet_first_cell(entries->sheet, entry->row));
    if (*stray)
        quote_add(&unread->words, stray);
    return LEFT_OUT;
}

static bool is_read(const struct layout *layout, int column)
{
    for (int i = 0; i < layout->block_count; i++) {
        int place = column - layout->block_offsets[i];
        if (place >= 0 && (place == layout->number || place == layout->name ||
                           place == layout->name_rest || place == layout->class))
            return true;
    }
    return column == layout->role || column == layout->middle;
}

/* A title excuses its column, unless it is about the pupil's name. An unknown title excuses only
 * what could not be another pupil. */
static bool is_excused(const struct entries *entries, int column, const char *cell)
{
    const struct layout *layout = entries->layout;
    const char *heading = sheet_cell(entries->sheet, layout->header, column);
    enum title title = column < LIST_COLUMN_MAX ? layout->titles[column] : title_of(heading);
    if (title_is_name(title))
        return layout->name == NO_COLUMN || layout->titles[layout->name] != title;
    if (title)
        return title != TITLE_MIDDLE_NAME;
    return *heading &&
           cell_name_score(cell) < (layout->in_groups ? LIKE_ONE_WORD : LIKE_A_FULL_NAME);
}

void unread_remark(const struct entries *entries, struct class_list *list)
{
    const struct sheet *sheet = entries->sheet;
    struct unread unread = {0};
    enum use uses[LIST_ROW_MAX + 1] = {0};
    for (int i = 0; i < sheet->count * entries->layout->block_count; i++) {
        struct entry entry = entry_at(entries, i % sheet->count, i / sheet->count);
        uses[entry.row] =
            (enum use)max_int((int)uses[entry.row], (int)judge(entries, &entry, &unread));
    }
    /* The words come after the rows that were left out, which matter more to a short remark. */
    for (int row = 0; row < sheet->count; row++) {
        if (uses[row] == LEFT_OUT)
            row_count_add(&unread.left_out, sheet->rows[row].line);
        for (int column = 0; column < sheet->rows[row].width && uses[row] != EXPLAINED; column++) {
            const char *cell = sheet_cell(sheet, row, column);
            if ((cell_may_be_name(cell) || strpbrk(cell, "0123456789")) && !cell_is_sex(cell) &&
                !is_read(entries->layout, column) && !is_excused(entries, column, cell))
                quote_add(&unread.words, cell);
        }
    }
    remark_on_rows(list, STRING_LIST_ROWS_LEFT_OUT, unread.left_out);
    remark_quoting(list, STRING_LIST_WORDS_LEFT_OUT, &unread.words);
    remark_on_rows(list, STRING_LIST_WITHOUT_NAME, unread.without_name);
}
