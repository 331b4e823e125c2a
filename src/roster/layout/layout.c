#include "roster/layout/layout.h"

#include <string.h>

#include "roster/layout/cells.h"
#include "roster/layout/columns.h"

enum { HEADER_ROW_MOST = 40 };

struct study {
    const struct sheet *sheet;
    struct layout layout;
    int width;
    struct column columns[LIST_COLUMN_MAX];
};

static int header_score(const struct sheet *sheet, int row)
{
    int known = 0;
    int filled = 0;
    unsigned seen = 0;
    for (int column = 0; column < LIST_COLUMN_MAX; column++) {
        const char *cell = sheet_cell(sheet, row, column);
        enum title title = *cell ? title_of(cell) : TITLE_UNKNOWN;
        if (known == 0 && cell_number(cell).text[0])
            return 0;
        known += title != TITLE_UNKNOWN;
        filled += *cell != '\0';
        seen |= 1U << title;
    }
    bool split = seen >> TITLE_GIVEN_NAME & 1 && seen >> TITLE_FAMILY_NAME & 1;
    bool named = seen >> TITLE_NAME & 1 || seen >> TITLE_PUPIL & 1;
    bool numbered = seen >> TITLE_REGISTRY_NUMBER;
    bool part_named = seen >> TITLE_GIVEN_NAME & 7;
    if (!named && !numbered && !split && !(part_named && 2 * known > filled))
        return 0;
    return (split ? 7 : named || part_named ? 4 : 0) + (numbered ? 2 : 0) + (filled > 1);
}

static void find_header(struct study *study)
{
    struct layout *layout = &study->layout;
    int best = 0;
    /* Once pupils have begun, a header can only be that of some other table. */
    int pupils = 0;
    for (int row = 0; row < min_int(study->sheet->count, HEADER_ROW_MOST) && pupils < 2; row++) {
        int score = header_score(study->sheet, row);
        if (score > best) {
            best = score;
            layout->header = row;
        }
        pupils += best > 4 && score == 0 && !cell_is_note(sheet_first_cell(study->sheet, row));
    }
    for (int column = 0; column < study->width && layout->header != NO_ROW; column++) {
        /* A header may take two rows, with Parent above Name, or No. above nothing. */
        const char *cell = sheet_cell(study->sheet, layout->header, column);
        enum title above = title_of(sheet_cell(study->sheet, layout->header - 1, column));
        layout->titles[column] = *cell ? title_of(cell) : above;
    }
}

static int titled(const struct study *study, enum title title)
{
    for (int i = 0; i < study->width; i++) {
        const struct column *column = &study->columns[i];
        bool fits = title_is_number(title)
                        ? column->numbers > 0 && 3 * column->numbers >= column->filled
                        : column->filled > 0 && (column->names || !column->numbers);
        if (study->layout.titles[i] == title && fits)
            return i;
    }
    return NO_COLUMN;
}

/* Beside Surname or First name, a Name may be the other half, even one like José Luis. */
static bool is_other_half(const struct study *study, int name, int half)
{
    const struct column *column = &study->columns[name];
    return !column_mostly(column, column->full_names) ||
           (!column_mostly(column, column->han) &&
            !column_repeats(study->sheet, study->layout.header, name, half));
}

static bool find_names_by_title(struct study *study)
{
    struct layout *layout = &study->layout;
    int given = titled(study, TITLE_GIVEN_NAME);
    int family = titled(study, TITLE_FAMILY_NAME);
    int whole = titled(study, TITLE_NAME);
    if (whole != NO_COLUMN && (given == NO_COLUMN) != (family == NO_COLUMN) &&
        is_other_half(study, whole, given == NO_COLUMN ? family : given))
        *(given == NO_COLUMN ? &given : &family) = whole;
    if (given != NO_COLUMN && family != NO_COLUMN &&
        (whole == NO_COLUMN || whole == given || whole == family)) {
        bool chinese = column_mostly(&study->columns[family], study->columns[family].short_han);
        layout->name = chinese ? family : given;
        layout->name_rest = chinese ? given : family;
        layout->family = family;
        return true;
    }
    const int preferred[] = {whole, titled(study, TITLE_PUPIL), given,
                             titled(study, TITLE_SECOND_NAME), family};
    for (int i = 0; i < LENGTH(preferred) && layout->name == NO_COLUMN; i++)
        layout->name = preferred[i];
    return layout->name != NO_COLUMN;
}

static bool may_be_names(const struct study *study, int i)
{
    return i < study->width && study->layout.titles[i] == TITLE_UNKNOWN &&
           column_mostly(&study->columns[i], study->columns[i].names);
}

static void find_names_by_content(struct study *study)
{
    struct layout *layout = &study->layout;
    const struct column *columns = study->columns;
    int heaviest = 0;
    for (int i = 0; i < study->width; i++)
        heaviest = max_int(heaviest, may_be_names(study, i) ? columns[i].weight : 0);
    for (int i = 0; i < study->width && layout->rival == NO_COLUMN; i++) {
        if (!may_be_names(study, i))
            continue;
        bool heavy = 10 * columns[i].weight >= 7 * heaviest;
        const struct column *next = may_be_names(study, i + 1) ? &columns[i + 1] : NULL;
        bool split = next && ((column_mostly(&columns[i], columns[i].surnames) &&
                               column_mostly(next, next->short_han)) ||
                              (heavy && column_mostly(&columns[i], columns[i].single_words) &&
                               column_mostly(next, next->single_words) &&
                               column_mostly(&columns[i], next->filled)));
        if (layout->name == NO_COLUMN && (split || heavy)) {
            layout->name = i;
            layout->name_rest = split ? ++i : NO_COLUMN;
        } else if (heavy) {
            layout->rival = i;
        }
    }
}

/* With no title to say so, numbers must differ from scores, ages and telephones. */
static int number_merit(const struct study *study, int i)
{
    const struct column *column = &study->columns[i];
    const struct layout *layout = &study->layout;
    if (layout->titles[i] != TITLE_UNKNOWN || i == layout->name ||
        !column_mostly(column, column->numbers) ||
        !column_mostly(&study->columns[layout->name], column->numbers) ||
        4 * column->distinct_numbers < 3 * column->numbers ||
        column_mostly(column, column->phones) || column->longest_number > 16)
        return 0;
    bool serial = column->in_place == column->numbers;
    bool rising = column->rising == column->numbers;
    if (*sheet_cell(study->sheet, layout->header, i))
        return serial || (rising && i < layout->name) || column->padded;
    if (i < layout->name)
        return serial ? 3 : 4;
    bool codes = column->padded ||
                 (column->shortest_number > 3 && column->shortest_number == column->longest_number);
    return codes || (rising && column->numbers > 3) || column->highest_number <= column->numbers + 5
               ? 2
               : 0;
}

static int find_numbers(const struct study *study)
{
    int found = NO_COLUMN;
    for (enum title title = TITLE_PUPIL_NUMBER; title_is_number(title) && found == NO_COLUMN;
         title--)
        found = titled(study, title);
    if (found != NO_COLUMN || study->layout.name == NO_COLUMN)
        return found;
    for (int i = 0, best = 0; i < study->width; i++) {
        int merit = number_merit(study, i);
        if (merit > best) {
            best = merit;
            found = i;
        }
    }
    return found;
}

static bool comes_again(const struct study *study, int column, int offset)
{
    const struct layout *layout = &study->layout;
    if (column == NO_COLUMN)
        return true;
    if (column + offset >= study->width)
        return false;
    const char *title = sheet_cell(study->sheet, layout->header, column);
    if (layout->header != NO_ROW && layout->titles[column] == TITLE_UNKNOWN &&
        layout->number != NO_COLUMN)
        return strcmp(title, sheet_cell(study->sheet, layout->header, column + offset)) == 0;
    if (layout->header != NO_ROW)
        return layout->titles[column] > TITLE_OTHER &&
               layout->titles[column + offset] == layout->titles[column];
    const struct column *again = &study->columns[column + offset];
    if (column != layout->number)
        return column_mostly(again, again->names) &&
               again->weight * study->columns[column].filled * 3 >=
                   study->columns[column].weight * again->filled;
    return column_mostly(again, again->numbers) && again->rising == again->numbers &&
           again->longest_number <= study->columns[column].longest_number + 1 &&
           !columns_overlap(study->sheet, column, column + offset);
}

/* With no numbers, a second Name may be a parent's: then the first has no such neighbours. */
static bool is_block(const struct study *study, int offset)
{
    const struct layout *layout = &study->layout;
    if (!comes_again(study, layout->name, offset) ||
        !comes_again(study, layout->name_rest, offset) ||
        !comes_again(study, layout->number, offset))
        return false;
    return layout->number != NO_COLUMN ||
           (layout->header != NO_ROW && title_of(sheet_cell(study->sheet, layout->header - 1,
                                                            layout->name + offset)) != TITLE_OTHER);
}

static void find_blocks(struct study *study)
{
    struct layout *layout = &study->layout;
    for (int offset = 1; offset < study->width && layout->block_count < BLOCK_MAX; offset++) {
        if (layout->name == NO_COLUMN || !is_block(study, offset))
            continue;
        layout->block_offsets[layout->block_count++] = offset;
        layout->rival = NO_COLUMN;
    }
}

static void apply_choices(struct layout *layout, const struct list_choices *choices)
{
    bool same_name = choices->name_column == LIST_GUESS || choices->name_column == layout->name;
    bool same_rest =
        choices->name_rest_column == LIST_GUESS || choices->name_rest_column == layout->name_rest;
    if (choices->name_column != LIST_GUESS)
        layout->rival = NO_COLUMN;
    if (!same_name) {
        layout->name = choices->name_column;
        layout->name_rest = NO_COLUMN;
    }
    if (choices->name_rest_column != LIST_GUESS)
        layout->name_rest = choices->name_rest_column;
    if (layout->name_rest == layout->name)
        layout->name_rest = NO_COLUMN;
    if (!same_name || !same_rest)
        layout->family = NO_COLUMN;
}

struct layout list_layout(const struct sheet *sheet, const struct list_choices *choices)
{
    struct study study = {.sheet = sheet,
                          .width = min_int(sheet->width, LIST_COLUMN_MAX),
                          .layout = {.header = NO_ROW,
                                     .name = NO_COLUMN,
                                     .name_rest = NO_COLUMN,
                                     .family = NO_COLUMN,
                                     .rival = NO_COLUMN,
                                     .block_count = 1}};
    find_header(&study);
    for (int i = 0; i < study.width; i++)
        study.columns[i] = column_survey(sheet, study.layout.header, i);
    if (!find_names_by_title(&study))
        find_names_by_content(&study);
    apply_choices(&study.layout, choices);
    study.layout.number =
        choices->number_column == LIST_GUESS ? find_numbers(&study) : choices->number_column;
    find_blocks(&study);
    return study.layout;
}
