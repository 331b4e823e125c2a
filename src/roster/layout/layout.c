#include "roster/layout/layout.h"

#include <string.h>

#include "roster/cell.h"
#include "roster/layout/column.h"

enum { HEADER_ROW_MAX = 40 };

struct analysis {
    const struct sheet *sheet;
    struct layout layout;
    int width;
    struct column columns[LIST_COLUMN_MAX];
};

static int header_score(const struct sheet *sheet, int row)
{
    int known = 0;
    int filled = 0;
    bool numbered = false;
    bool has[TITLE_PUPIL_NUMBER + 1] = {false};
    for (int column = 0; column < LIST_COLUMN_MAX; column++) {
        const char *cell = sheet_cell(sheet, row, column);
        enum title title = *cell ? title_of(cell) : TITLE_UNKNOWN;
        /* The word Student in row after row is a role, and no title. */
        bool is_role = title == TITLE_PUPIL && (column_has(sheet, row - 2, row, column, cell) ||
                                                column_has(sheet, row + 1, row + 3, column, cell));
        if (is_role || (known == 0 && cell_number(cell).text[0]))
            return 0;
        known += title != TITLE_UNKNOWN;
        filled += *cell != '\0';
        numbered |= title_is_number(title);
        has[title] = true;
    }
    bool split = has[TITLE_GIVEN_NAME] && has[TITLE_FAMILY_NAME];
    bool named = has[TITLE_NAME] || has[TITLE_PUPIL];
    bool part_named = has[TITLE_GIVEN_NAME] || has[TITLE_FAMILY_NAME] || has[TITLE_SECOND_NAME];
    if (!named && !numbered && !split && !(part_named && 2 * known > filled))
        return 0;
    return (split ? 7 : named || part_named ? 4 : 0) + (numbered ? 2 : 0) + (filled > 1);
}

static void find_header(struct analysis *analysis)
{
    struct layout *layout = &analysis->layout;
    int best = 0;
    /* Once pupils have begun, a header can only be that of some other table. */
    int pupils = 0;
    for (int row = 0; row < min_int(analysis->sheet->count, HEADER_ROW_MAX) && pupils < 2; row++) {
        int score = header_score(analysis->sheet, row);
        if (score > best) {
            best = score;
            layout->header = row;
        }
        pupils += best > 4 && score == 0 && !cell_is_note(sheet_first_cell(analysis->sheet, row));
    }
    for (int column = 0; column < analysis->width; column++) {
        /* A header may take two rows, with Parent above Name, or No. above nothing. */
        const char *cell = sheet_cell(analysis->sheet, layout->header, column);
        enum title above = title_of(sheet_cell(analysis->sheet, layout->header - 1, column));
        layout->titles[column] = *cell ? title_of(cell) : above;
    }
}

static int column_titled(const struct analysis *analysis, enum title title)
{
    for (int i = 0; i < analysis->width; i++) {
        const struct column *column = &analysis->columns[i];
        bool fits = title_is_number(title)
                        ? column->numbers > 0 && 3 * column->numbers >= column->filled
                        : column->filled > 0 && (column->names || !column->numbers);
        if (analysis->layout.titles[i] == title && fits)
            return i;
    }
    return NO_COLUMN;
}

static bool may_be_names(const struct analysis *analysis, int i)
{
    return i < analysis->width && analysis->layout.titles[i] == TITLE_UNKNOWN &&
           !analysis->columns[i].pupil_roles &&
           column_mostly(&analysis->columns[i], analysis->columns[i].names);
}

/* Beside a Surname or First name column, a Name column may hold the other half of each name, even
 * if that half has two words, like José Luis. */
static bool is_other_half(const struct analysis *analysis, int name, int half)
{
    const struct column *column = &analysis->columns[name];
    return !column_mostly(column, column->full_names) ||
           (!column_mostly(column, column->han) &&
            !column_contains(analysis->sheet, analysis->layout.header, name, half));
}

static bool find_names_by_title(struct analysis *analysis)
{
    struct layout *layout = &analysis->layout;
    const struct column *columns = analysis->columns;
    int given = column_titled(analysis, TITLE_GIVEN_NAME);
    int family = column_titled(analysis, TITLE_FAMILY_NAME);
    int whole = column_titled(analysis, TITLE_NAME);
    int pupil = column_titled(analysis, TITLE_PUPIL);
    if (whole != NO_COLUMN && pupil != NO_COLUMN && column_repeats(&columns[whole]))
        whole = NO_COLUMN;
    if (whole != NO_COLUMN && (given == NO_COLUMN) != (family == NO_COLUMN) &&
        is_other_half(analysis, whole, given == NO_COLUMN ? family : given))
        *(given == NO_COLUMN ? &given : &family) = whole;
    if (given != NO_COLUMN && family != NO_COLUMN &&
        (whole == NO_COLUMN || whole == given || whole == family)) {
        bool vietnamese =
            title_is_of_final_name(sheet_cell(analysis->sheet, layout->header, given));
        bool family_leads =
            vietnamese || column_mostly(&columns[family], columns[family].short_han);
        layout->name = family_leads ? family : given;
        layout->name_rest = family_leads ? given : family;
        layout->family = vietnamese ? NO_COLUMN : family;
        layout->middle = vietnamese ? column_titled(analysis, TITLE_MIDDLE_NAME) : NO_COLUMN;
        return true;
    }
    const int preferred[] = {whole, pupil, given, column_titled(analysis, TITLE_SECOND_NAME),
                             family};
    for (int i = 0; i < LENGTH(preferred) && layout->name == NO_COLUMN; i++)
        layout->name = preferred[i];
    /* The other half of the names may share a merged title, or have one that is not known. */
    int next = layout->name + 1;
    if (next > 0 && may_be_names(analysis, next) &&
        (layout->name == family || !*sheet_cell(analysis->sheet, layout->header, next)) &&
        !column_mostly(&columns[next - 1], columns[next - 1].han) &&
        column_mostly(&columns[next - 1], columns[next].single_words))
        layout->name_rest = next;
    return layout->name != NO_COLUMN;
}

/* A column that repeats is the last resort, and only in a sheet with no titles to go by. */
static int name_weight(const struct analysis *analysis, int i)
{
    if (!may_be_names(analysis, i))
        return 0;
    return column_repeats(&analysis->columns[i]) ? analysis->layout.header == NO_ROW
                                                 : analysis->columns[i].weight;
}

static void find_names_by_content(struct analysis *analysis)
{
    struct layout *layout = &analysis->layout;
    const struct column *columns = analysis->columns;
    int heaviest = 1;
    for (int i = 0; i < analysis->width; i++)
        heaviest = max_int(heaviest, name_weight(analysis, i));
    for (int i = 0; i < analysis->width && layout->rival == NO_COLUMN; i++) {
        if (!may_be_names(analysis, i))
            continue;
        bool heavy = 10 * name_weight(analysis, i) >= 7 * heaviest;
        const struct column *next = may_be_names(analysis, i + 1) ? &columns[i + 1] : NULL;
        bool split = next && ((column_mostly(&columns[i], columns[i].surnames) &&
                               column_mostly(next, next->short_han + next->single_words)) ||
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
    for (int i = 0; i < layout->name && layout->rival == NO_COLUMN; i++) {
        if (may_be_names(analysis, i) && column_repeats(&columns[i]) && columns[i].full_names > 1)
            layout->rival = i;
    }
}

/* Without a title, pupils' numbers must be told apart from scores, ages and telephone numbers. */
static int number_score(const struct analysis *analysis, int i)
{
    const struct column *column = &analysis->columns[i];
    const struct layout *layout = &analysis->layout;
    if (layout->titles[i] != TITLE_UNKNOWN || i == layout->name ||
        !column_mostly(column, column->numbers) ||
        !column_mostly(&analysis->columns[layout->name], column->numbers) ||
        4 * column->distinct_numbers < 3 * column->numbers ||
        column_mostly(column, column->phones) || column->longest_number > 16)
        return 0;
    bool serial = column->in_place == column->numbers;
    bool rising = column->rising == column->numbers;
    if (*sheet_cell(analysis->sheet, layout->header, i))
        return serial || (rising && i < layout->name) || column->padded;
    if (i < layout->name)
        return serial ? 3 : 4;
    bool codes = column->padded ||
                 (column->shortest_number > 3 && column->shortest_number == column->longest_number);
    return codes || (rising && column->numbers > 3) || column->highest_number <= column->numbers + 5
               ? 2
               : 0;
}

static int find_numbers(const struct analysis *analysis)
{
    const struct layout *layout = &analysis->layout;
    /* A group's number is no pupil's. */
    if (layout->in_groups)
        return NO_COLUMN;
    int found = NO_COLUMN;
    for (enum title title = TITLE_PUPIL_NUMBER; title_is_number(title) && found == NO_COLUMN;
         title--)
        found = column_titled(analysis, title);
    if (found != NO_COLUMN || layout->name == NO_COLUMN)
        return found;
    for (int i = 0, best = 0; i < analysis->width; i++) {
        int score = number_score(analysis, i);
        if (score > best) {
            best = score;
            found = i;
        }
    }
    return found;
}

static bool recurs(const struct analysis *analysis, int column, int offset)
{
    const struct layout *layout = &analysis->layout;
    if (column == NO_COLUMN)
        return true;
    if (column + offset >= analysis->width)
        return false;
    const char *title = sheet_cell(analysis->sheet, layout->header, column);
    if (layout->header != NO_ROW && layout->titles[column] == TITLE_UNKNOWN &&
        layout->number != NO_COLUMN)
        return strcmp(title, sheet_cell(analysis->sheet, layout->header, column + offset)) == 0;
    if (layout->header != NO_ROW)
        return layout->titles[column] > TITLE_OTHER &&
               layout->titles[column + offset] == layout->titles[column];
    const struct column *again = &analysis->columns[column + offset];
    if (column != layout->number)
        return column_mostly(again, again->names) &&
               again->weight * analysis->columns[column].filled * 3 >=
                   analysis->columns[column].weight * again->filled;
    return column_mostly(again, again->numbers) && again->rising == again->numbers &&
           again->longest_number <= analysis->columns[column].longest_number + 1 &&
           !columns_overlap(analysis->sheet, column, column + offset);
}

/* A block repeats the columns further right. Without numbers, a second Name column may hold
 * parents, which the title above it then shows. */
static bool is_block(const struct analysis *analysis, int offset)
{
    const struct layout *layout = &analysis->layout;
    if (!recurs(analysis, layout->name, offset) || !recurs(analysis, layout->name_rest, offset) ||
        !recurs(analysis, layout->number, offset))
        return false;
    enum title above =
        title_of(sheet_cell(analysis->sheet, layout->header - 1, layout->name + offset));
    return layout->number != NO_COLUMN ||
           (layout->header != NO_ROW && above != TITLE_CONTACT && above != TITLE_OTHER);
}

static void find_blocks(struct analysis *analysis)
{
    struct layout *layout = &analysis->layout;
    for (int offset = 1; offset < analysis->width && layout->block_count < BLOCK_MAX; offset++) {
        if (layout->name == NO_COLUMN || !is_block(analysis, offset))
            continue;
        layout->block_offsets[layout->block_count++] = offset;
        layout->rival = NO_COLUMN;
    }
}

static bool holds_groups(const struct analysis *analysis)
{
    const struct layout *layout = &analysis->layout;
    if (layout->name == NO_COLUMN || layout->name_rest != NO_COLUMN)
        return false;
    const struct column *names = &analysis->columns[layout->name];
    struct cell title = cell_lowercase(sheet_cell(analysis->sheet, layout->header, layout->name));
    bool expects_several =
        names->crowds > 0 || word_in("students pupils children members names", title.text);
    return 3 * (names->crowds + (expects_several ? names->doubtful_crowds : 0)) > names->filled;
}

/* Tells whether each part of the names repeats far more than it would for namesakes. */
static bool names_repeat(const struct analysis *analysis)
{
    for (int i = 0; i < analysis->width; i++) {
        int names = analysis->columns[i].names;
        int repeats = names - analysis->columns[i].distinct_names;
        if ((i == analysis->layout.name || i == analysis->layout.name_rest) && repeats < 3 &&
            5 * repeats <= names)
            return false;
    }
    return true;
}

/* The columns are tried from the right, so that the first of each kind is kept. */
static void find_other_columns(struct analysis *analysis)
{
    struct layout *layout = &analysis->layout;
    int rows = min_int(analysis->sheet->count - layout->header - 1, SAMPLE_ROWS);
    layout->class = layout->grade = layout->role = layout->relation = NO_COLUMN;
    for (int i = analysis->width - 1; i >= 0; i--) {
        const struct column *column = &analysis->columns[i];
        enum title title = layout->titles[i];
        if (i == layout->name || i == layout->name_rest || column->distinct == 0)
            continue;
        bool has_titled_class =
            layout->class != NO_COLUMN && layout->titles[layout->class] == TITLE_CLASS;
        if (title == TITLE_CLASS || (!has_titled_class && title == TITLE_UNKNOWN &&
                                     i != layout->number && 2 * column->classes > rows))
            layout->class = i;
        if (title == TITLE_GRADE)
            layout->grade = i;
        if (title == TITLE_RELATION && column->distinct > 1)
            layout->relation = i;
        /* A full column of roles with no pupil in it describes the parents. */
        if ((column->pupil_roles > 0 && !title_is_name(title)) ||
            (title == TITLE_ROLE && (column->pupil_mentions > 0 || 2 * column->filled < rows))) {
            layout->role = i;
            layout->most_roles_are_pupils = 2 * column->pupil_mentions > rows;
        }
        layout->has_contacts |= title == TITLE_CONTACT || title == TITLE_RELATION;
        if (i == layout->number)
            layout->numbers_count_rows =
                title < TITLE_SEAT_NUMBER && column->in_place == column->numbers;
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
        layout->family = layout->middle = NO_COLUMN;
}

struct layout layout_find(const struct sheet *sheet, const struct list_choices *choices)
{
    struct analysis analysis = {.sheet = sheet,
                                .width = min_int(sheet->width, LIST_COLUMN_MAX),
                                .layout = {.header = NO_ROW,
                                           .name = NO_COLUMN,
                                           .name_rest = NO_COLUMN,
                                           .family = NO_COLUMN,
                                           .middle = NO_COLUMN,
                                           .rival = NO_COLUMN,
                                           .block_count = 1}};
    find_header(&analysis);
    for (int i = 0; i < analysis.width; i++)
        analysis.columns[i] = column_survey(sheet, analysis.layout.header, i);
    if (!find_names_by_title(&analysis))
        find_names_by_content(&analysis);
    apply_choices(&analysis.layout, choices);
    analysis.layout.in_groups = holds_groups(&analysis);
    analysis.layout.names_repeat = names_repeat(&analysis);
    analysis.layout.number =
        choices->number_column == LIST_GUESS ? find_numbers(&analysis) : choices->number_column;
    find_blocks(&analysis);
    find_other_columns(&analysis);
    return analysis.layout;
}
