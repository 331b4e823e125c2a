#include "roster/layout/column.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "roster/layout/crowd.h"
#include "roster/titles.h"

static const char vietnamese_surnames[] =
    "Nguyễn Trần Lê Phạm Hoàng Huỳnh Vũ Võ Đặng Bùi Đỗ Hồ Ngô Dương";

bool column_mostly(const struct column *column, int count)
{
    return 2 * count > column->filled;
}

bool column_repeats(const struct column *column)
{
    if (column_mostly(column, column->chinese_names))
        return 3 * column->distinct_names <= column->names;
    /* Pupils often share a first name, but seldom a full one. */
    return 2 * column->full_names > column->distinct_names
               ? 3 * column->distinct_names <= 2 * column->names
               : 2 * column->distinct_names <= column->names;
}

bool column_has(const struct sheet *sheet, int from, int end, int column, const char *cell)
{
    while (from < end && strcmp(sheet_cell(sheet, from, column), cell) != 0)
        from++;
    return from < end;
}

static bool is_phone(const char *number)
{
    size_t length = strlen(number);
    return (length == 11 && number[0] == '1' && number[1] >= '3') ||
           (length >= 8 && number[length - 5] == '-' && number[3] == '-');
}

static void count_number(struct column *column, const char *number, const char *before, bool repeat)
{
    int length = (int)strlen(number);
    long value = strtol(number, NULL, 10);
    column->numbers++;
    column->distinct_numbers += !repeat;
    column->rising += strverscmp(number + strspn(number, "0"), before + strspn(before, "0")) > 0;
    column->in_place += strcmp(number, phrase_of_int(column->numbers).text) == 0;
    column->padded += number[0] == '0' && length > 1;
    column->phones += is_phone(number);
    column->longest_number = max_int(column->longest_number, length);
    column->shortest_number = min_int(column->shortest_number, length);
    column->highest_number = value > column->highest_number ? value : column->highest_number;
}

static void count_name(struct column *column, const char *cell, bool repeat)
{
    struct crowd crowd = crowd_of(cell);
    column->crowds += crowd.crowding == SEVERAL_NAMES;
    column->doubtful_crowds += crowd.crowding == ONE_OR_SEVERAL;
    if (crowd.crowding == SEVERAL_NAMES)
        cell = strsep(&(char *){crowd.names.text}, "\n");
    enum name_score score = cell_name_score(cell);
    int han = cell_han_length(cell);
    column->weight += (int)score;
    column->names += score != UNLIKE_A_NAME;
    column->distinct_names += score != UNLIKE_A_NAME && !repeat;
    column->chinese_names += score == LIKE_A_CHINESE_NAME;
    column->full_names += score >= LIKE_A_FULL_NAME && !repeat;
    column->single_words += score == LIKE_ONE_WORD && !han && !repeat;
    column->surnames +=
        han ? han == 1 && cell_starts_with_surname(cell) : contains_any(vietnamese_surnames, cell);
    column->han += han > 0;
    column->short_han += score && (han == 1 || han == 2);
}

struct column column_survey(const struct sheet *sheet, int header, int column)
{
    struct column found = {.shortest_number = INT_MAX};
    struct cell before = {""};
    for (int row = header + 1; row < min_int(sheet->count, header + 1 + SAMPLE_ROWS); row++) {
        const char *cell = sheet_cell(sheet, row, column);
        if (!*cell)
            continue;
        bool repeat = column_has(sheet, header + 1, row, column, cell);
        found.distinct += !repeat;
        found.classes += cell_class(cell).text[0] && sheet->rows[row].width > 1;
        found.pupil_roles += role_is_pupil(cell);
        found.pupil_mentions += role_mentions_pupil(cell);
        if (cell_is_note(cell) || title_of(cell) > TITLE_OTHER ||
            cell_is_total(sheet_first_cell(sheet, row)))
            continue;
        found.filled++;
        count_name(&found, cell, repeat);
        struct cell number = cell_number(cell);
        if (number.text[0]) {
            count_number(&found, number.text, before.text, repeat);
            before = number;
        }
    }
    return found;
}

bool column_contains(const struct sheet *sheet, int header, int whole, int part)
{
    int lead = 0;
    for (int row = header + 1; row < min_int(sheet->count, header + 1 + SAMPLE_ROWS); row++) {
        const char *cell = sheet_cell(sheet, row, part);
        if (*cell)
            lead += strcasestr(sheet_cell(sheet, row, whole), cell) ? 1 : -1;
    }
    return lead >= 0;
}

bool columns_overlap(const struct sheet *sheet, int first, int second)
{
    int rows = min_int(sheet->count, SAMPLE_ROWS);
    for (int row = 0; row < rows; row++) {
        const char *cell = sheet_cell(sheet, row, second);
        if (cell_number(cell).text[0] && column_has(sheet, 0, rows, first, cell))
            return true;
    }
    return false;
}
