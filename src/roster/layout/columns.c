#include "roster/layout/columns.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "roster/layout/cells.h"
#include "roster/layout/titles.h"

enum { SAMPLE_ROWS = 120 };

static bool comes_earlier(const struct sheet *sheet, int from, int row, int column,
                          const char *cell)
{
    while (from < row && strcmp(sheet_cell(sheet, from, column), cell) != 0)
        from++;
    return from < row;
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

struct column column_survey(const struct sheet *sheet, int header, int column)
{
    struct column found = {.shortest_number = INT_MAX};
    struct cell before = {""};
    for (int row = header + 1; row < min_int(sheet->count, header + 1 + SAMPLE_ROWS); row++) {
        const char *cell = sheet_cell(sheet, row, column);
        if (!*cell || cell_is_note(cell) || title_of(cell) > TITLE_OTHER ||
            cell_is_total(sheet_first_cell(sheet, row)))
            continue;
        bool repeat = comes_earlier(sheet, header + 1, row, column, cell);
        enum likeness likeness = cell_likeness(cell);
        int han = cell_han_length(cell);
        found.filled++;
        found.weight += (int)likeness * (repeat ? 1 : 4);
        found.names += likeness != UNLIKE_A_NAME;
        found.full_names += likeness >= LIKE_A_FULL_NAME && !repeat;
        found.single_words += likeness == LIKE_ONE_WORD && !han && !repeat;
        found.surnames += han == 1 && cell_starts_with_surname(cell);
        found.han += han > 0;
        found.short_han += likeness && (han == 1 || han == 2);
        struct cell number = cell_number(cell);
        if (number.text[0]) {
            count_number(&found, number.text, before.text, repeat);
            before = number;
        }
    }
    return found;
}

bool column_repeats(const struct sheet *sheet, int header, int whole, int part)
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
        if (cell_number(cell).text[0] && comes_earlier(sheet, 0, rows, first, cell))
            return true;
    }
    return false;
}
