#include "roster/workbook.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/utf8.h"
#include "roster/sandbox.h"

static bool is_space(uint32_t c)
{
    utf8proc_category_t category = utf8proc_category((int32_t)c);
    return (c >= '\t' && c <= '\r') || c == 0x85 ||
           (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

/* Unicode's format characters include the soft hyphen, and the marks of width and direction. */
static bool is_invisible(uint32_t c)
{
    utf8proc_category_t category = utf8proc_category((int32_t)c);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF;
}

static void clean(char *cell, size_t limit, const char *text, char line_break)
{
    size_t length = 0;
    bool spaced = false;
    char space = ' ';
    while (*text) {
        const char *start = text;
        uint32_t character = utf8_next(&text);
        size_t size = character == UTF8_INVALID ? 1 : (size_t)(text - start);
        if (is_space(character)) {
            spaced = length > 0;
            if (character == '\n')
                space = line_break;
        } else if (!is_invisible(character)) {
            if (length + spaced + size > limit)
                break;
            if (spaced)
                cell[length++] = space;
            memcpy(cell + length, character == UTF8_INVALID ? "?" : start, size);
            length += size;
            spaced = false;
            space = ' ';
        }
    }
    cell[length] = '\0';
}

struct sheet *workbook_add_sheet(struct workbook *workbook, const char *name,
                                 struct message *message)
{
    if (workbook->count == LIST_SHEET_MAX) {
        list_refuse_over(message, STRING_LIST_TOO_MANY_SHEETS, LIST_SHEET_MAX);
        return NULL;
    }
    struct sheet *sheet = &workbook->sheets[workbook->count++];
    clean(sheet->name.text, sizeof sheet->name.text - 1, name, ' ');
    return sheet;
}

bool workbook_refuse_rows(struct message *message)
{
    struct phrase limit = phrase_of("%d,%03d", LIST_ROW_MAX / 1000, LIST_ROW_MAX % 1000);
    return message_set(message, STRING_LIST_TOO_MANY_ROWS, limit.text, NULL);
}

bool workbook_has_room(const struct workbook *workbook, struct message *message)
{
    int rows = 0;
    for (int i = 0; i < workbook->count; i++)
        rows += workbook->sheets[i].count;
    return rows <= LIST_ROW_MAX || workbook_refuse_rows(message);
}

void workbook_finish(struct workbook *workbook)
{
    while (workbook->count > 0)
        sheet_finish(&workbook->sheets[--workbook->count]);
}

static struct row *row_at(struct sheet *sheet, int line)
{
    int place = sheet->count;
    while (place > 0 && sheet->rows[place - 1].line >= line)
        place--;
    if (place < sheet->count && sheet->rows[place].line == line)
        return &sheet->rows[place];
    if (sheet->count > LIST_ROW_MAX)
        return NULL;
    size_t count = (size_t)sheet->count++;
    if ((count & (count - 1)) == 0)
        sheet->rows = must_allocate(reallocarray(sheet->rows, 2 * count + 1, sizeof *sheet->rows));
    struct row *row = &sheet->rows[place];
    memmove(row + 1, row, (count - (size_t)place) * sizeof *row);
    *row = (struct row){.line = line};
    return row;
}

void sheet_put(struct sheet *sheet, int line, int column, const char *text)
{
    if (column < 0 || column >= ROW_WIDTH_MAX)
        return;
    char cell[CELL_LIMIT + 1];
    clean(cell, CELL_LIMIT, text, '\n');
    struct row *row = cell[0] ? row_at(sheet, line) : NULL;
    if (!row)
        return;
    if (column >= row->width)
        row->cells =
            must_allocate(reallocarray(row->cells, (size_t)column + 1, sizeof *row->cells));
    while (row->width <= column)
        row->cells[row->width++] = NULL;
    free(row->cells[column]);
    row->cells[column] = must_allocate(strdup(cell));
    sheet->width = max_int(sheet->width, row->width);
}

const char *sheet_cell(const struct sheet *sheet, int row, int column)
{
    if (row < 0 || row >= sheet->count || column < 0 || column >= sheet->rows[row].width)
        return "";
    const char *cell = sheet->rows[row].cells[column];
    return cell ? cell : "";
}

const char *sheet_first_cell(const struct sheet *sheet, int row)
{
    int column = 0;
    while (column < sheet->width && !*sheet_cell(sheet, row, column))
        column++;
    return sheet_cell(sheet, row, column);
}

void sheet_finish(struct sheet *sheet)
{
    for (int i = 0; i < sheet->count; i++) {
        for (int k = 0; k < sheet->rows[i].width; k++)
            free(sheet->rows[i].cells[k]);
        free(sheet->rows[i].cells);
    }
    free(sheet->rows);
    *sheet = (struct sheet){0};
}
