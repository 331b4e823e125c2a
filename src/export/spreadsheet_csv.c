/* A CSV has no types, and a spreadsheet guesses them whether or not a field is quoted. Text that it
 * would run gets an apostrophe in front, and text that it would rewrite gets a tab behind. */
#include <csv.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "export/spreadsheet.h"

/* Excel shows a longer number as 1.23457E+11. */
enum { PLAIN_DIGITS_MOST = 11 };

static bool looks_like_formula(const char *text)
{
    text += strspn(text, " ");
    return text[0] && strchr("=+-@\t\r\n", text[0]);
}

static bool is_plain_number(const char *text)
{
    size_t digits = strspn(text, "0123456789");
    return !text[digits] && digits <= PLAIN_DIGITS_MOST && (text[0] != '0' || digits == 1);
}

/* Returns the length of the piece of a number, date or time that the text begins with, or 0. */
static size_t value_piece(const char *text)
{
    static const char *const words[] = {
        "january", "february",  "march",   "april",    "may",      "june", "july",
        "august",  "september", "october", "november", "december", "am",   "pm",
        "e",       "年",        "月",      "日",       "¥",        "£",    "€"};
    for (int i = 0; i < LENGTH(words); i++) {
        size_t length = strlen(words[i]);
        if (strncasecmp(text, words[i], length) == 0)
            return length;
        if (length > 3 && strncasecmp(text, words[i], 3) == 0)
            return 3;
    }
    return strspn(text, "0123456789 .,:/+-%$()");
}

/* A spreadsheet would rewrite text like 007, 3-1, 1E5, May 4 or an 18-digit number. */
static bool looks_like_value(const char *text)
{
    if (!strpbrk(text, "0123456789") || is_plain_number(text))
        return false;
    for (size_t length; *text && (length = value_piece(text));)
        text += length;
    return !*text;
}

static void put_text(FILE *file, const char *text)
{
    struct phrase folded = phrase_of("%s", text);
    utf8_fold_to_ascii(folded.text); /* a Chinese Excel reads ＝ as = */
    bool is_formula = looks_like_formula(folded.text);
    struct phrase field = phrase_of("%s%s%s", is_formula ? "'" : "", text,
                                    !is_formula && looks_like_value(folded.text) ? "\t" : "");
    csv_fwrite(file, field.text, strlen(field.text));
}

static void put_row(FILE *file, const struct spreadsheet_cell *cells, int count)
{
    for (const struct spreadsheet_cell *cell = cells; cell < cells + count; cell++) {
        if (cell > cells)
            fputc(',', file);
        if (cell->kind == CELL_TEXT)
            put_text(file, cell->text.text);
        else if (cell->kind == CELL_COUNT)
            fprintf(file, "%d", cell->count);
        else if (cell->kind == CELL_TENTHS)
            fprintf(file, "%d.%d", cell->count / 10, cell->count % 10);
        else if (cell->kind == CELL_DATE)
            fputs(cell->text.text, file);
    }
    fputs("\r\n", file);
}

int spreadsheet_write_csv(const struct spreadsheet *sheet, const char *path)
{
    FILE *file = fopen(path, "we");
    if (!file)
        return errno;
    fputs("\uFEFF", file); /* Without this mark, Excel reads the local code page. */

    struct spreadsheet_row row;
    for (int column = 0; column < sheet->columns; column++)
        row.cells[column] = cell_of_text(string_in(sheet->language, sheet->headers[column]));
    put_row(file, row.cells, sheet->columns);
    for (int i = 0; i < sheet->rows; i++) {
        row = (struct spreadsheet_row){0};
        sheet->fill_row(sheet->source, i, &row);
        put_row(file, row.cells, sheet->columns);
    }
    int cause = fflush(file) != 0 || ferror(file) ? errno : 0;
    return fclose(file) != 0 && cause == 0 ? errno : cause;
}
