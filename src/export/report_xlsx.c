#include <errno.h>
#include <expat.h>
#include <fcntl.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <xlsxwriter.h>
#include <zip.h>

#include "base/utf8.h"
#include "export/report_table.h"

/* In widths of a digit. */
enum { COUNT_WIDTH = 12, TEXT_WIDTH_LEAST = 10, TEXT_WIDTH_MOST = 40 };
enum { HEADER_HEIGHT = 64, ROW_HEIGHT = 20, PAPER_CODE_A4 = 9 };

struct grid {
    lxw_worksheet *sheet;
    lxw_format *header, *standing_out;
    lxw_format *formats[CELL_DATE + 1]; /* by kind of cell */
    lxw_col_t columns;
    int widths[REPORT_COLUMNS_MOST];
    bool has_failed;
};

static lxw_format *add_format(lxw_workbook *book, enum cell_kind kind)
{
    lxw_format *format = workbook_add_format(book);
    if (!format)
        return NULL;
    /* With "@", text stays text even when the teacher edits it. */
    format_set_num_format(format, kind == CELL_DATE    ? "yyyy-mm-dd"
                                  : kind == CELL_COUNT ? "0"
                                                       : "@");
    format_set_align(format, kind == CELL_TEXT ? LXW_ALIGN_LEFT : LXW_ALIGN_CENTER);
    format_set_align(format, LXW_ALIGN_VERTICAL_CENTER);
    format_set_indent(format, kind == CELL_TEXT);
    return format;
}

static bool add_formats(struct grid *grid, lxw_workbook *book)
{
    grid->header = workbook_add_format(book);
    grid->standing_out = add_format(book, CELL_TEXT);
    if (!grid->header || !grid->standing_out)
        return false;
    format_set_bold(grid->standing_out);
    format_set_bg_color(grid->standing_out, 0xFFD9CF);
    format_set_bold(grid->header);
    format_set_text_wrap(grid->header);
    format_set_align(grid->header, LXW_ALIGN_CENTER);
    format_set_align(grid->header, LXW_ALIGN_VERTICAL_TOP); /* clear of the filter's buttons */
    format_set_bg_color(grid->header, 0xE8F0EC);
    format_set_bottom(grid->header, LXW_BORDER_THIN);

    for (int kind = 0; kind < LENGTH(grid->formats); kind++) {
        grid->formats[kind] = add_format(book, (enum cell_kind)kind);
        if (!grid->formats[kind])
            return false;
    }
    return true;
}

static int width_of(const char *text)
{
    int width = 0;
    for (uint32_t character; (character = utf8_next(&text));)
        width += character >= 0x2E80 ? 2 : 1; /* CJK is twice as wide */
    return width + width / 8 + 3;             /* some letters are wider than a digit */
}

/* XML cannot hold control characters, broken UTF-8, U+FFFE or U+FFFF. */
static struct phrase fit_for_xml(const char *text)
{
    struct phrase fit = phrase_of("%s", text);
    for (char *bad; (bad = strstr(fit.text, "\uFFFE")) || (bad = strstr(fit.text, "\uFFFF"));)
        *bad = '?';
    utf8_make_printable(fit.text);
    return fit;
}

static void put_cell(struct grid *grid, lxw_row_t row, lxw_col_t column, struct report_cell cell)
{
    lxw_format *format = cell.stands_out ? grid->standing_out : grid->formats[cell.kind];
    lxw_error result = LXW_NO_ERROR;
    if (cell.kind == CELL_TEXT) {
        grid->widths[column] = max_int(grid->widths[column], width_of(cell.text.text));
        result = worksheet_write_string(grid->sheet, row, column, fit_for_xml(cell.text.text).text,
                                        format);
    } else if (cell.kind == CELL_COUNT) {
        result = worksheet_write_number(grid->sheet, row, column, cell.count, format);
    } else if (cell.kind == CELL_DATE) {
        struct tm day = {0};
        localtime_r(&(time_t){(time_t)cell.date}, &day);
        lxw_datetime date = {
            .year = 1900 + day.tm_year, .month = 1 + day.tm_mon, .day = day.tm_mday};
        result = worksheet_write_datetime(grid->sheet, row, column, &date, format);
    }
    grid->has_failed |= result != LXW_NO_ERROR;
}

/* Gives the last row. Each class is printed on pages of its own. */
static lxw_row_t put_table(struct grid *grid, const struct report_table *table)
{
    lxw_row_t row = 0;
    lxw_row_t breaks[CLASS_MAX + 1] = {0};
    int break_count = 0;
    for (lxw_col_t column = 0; column < grid->columns; column++) {
        struct phrase header = phrase_of("%s", report_table_header(table, column));
        char *space = strchr(header.text, ' ');
        /* In a language without spaces, a header has one only to mark where its line breaks. */
        if (space && !languages[table->language].uses_spaces)
            *space = '\n';
        grid->has_failed |= worksheet_write_string(grid->sheet, 0, column, header.text,
                                                   grid->header) != LXW_NO_ERROR;
    }
    for (int i = 0; i < table->class_count; i++) {
        const struct class_stats *class = &table->classes[i];
        if (row > 0 && class->count > 0)
            breaks[break_count++] = row + 1;
        for (int k = 0; k < class->count; k++) {
            struct report_cell cells[REPORT_COLUMNS_MOST];
            report_table_row(table, class, &class->pupils[k], cells);
            row++;
            for (lxw_col_t column = 0; column < grid->columns; column++)
                put_cell(grid, row, column, cells[column]);
        }
    }
    if (break_count > 0)
        worksheet_set_h_pagebreaks(grid->sheet, breaks);
    return row;
}

static void lay_out(const struct grid *grid, lxw_row_t last_row)
{
    lxw_worksheet *sheet = grid->sheet;
    for (lxw_col_t column = 0; column < grid->columns; column++) {
        int text = grid->widths[column];
        worksheet_set_column(
            sheet, column, column,
            text ? clamp_int(text, TEXT_WIDTH_LEAST, TEXT_WIDTH_MOST) : COUNT_WIDTH, NULL);
    }
    for (lxw_row_t row = 0; row <= last_row; row++)
        worksheet_set_row(sheet, row, row == 0 ? HEADER_HEIGHT : ROW_HEIGHT, NULL);
    worksheet_freeze_panes(sheet, 1, REPORT_NAME + 1);
    worksheet_autofilter(sheet, 0, 0, last_row, (lxw_col_t)(grid->columns - 1));
    worksheet_ignore_errors(sheet, LXW_IGNORE_NUMBER_STORED_AS_TEXT, "A1:C1048576");

    worksheet_set_landscape(sheet);
    worksheet_set_paper(sheet, PAPER_CODE_A4);
    worksheet_set_margins(sheet, 0.5, 0.5, 0.75, 0.75);
    worksheet_fit_to_pages(sheet, 1, 0);
    worksheet_repeat_rows(sheet, 0, 0);
    worksheet_gridlines(sheet, LXW_SHOW_ALL_GRIDLINES);
    worksheet_set_header(sheet, "&L&A&R&P / &N"); /* the sheet's name, and the page */
}

static bool part_is_whole(zip_t *archive, zip_uint64_t index)
{
    zip_file_t *part = zip_fopen_index(archive, index, 0);
    XML_Parser parser = XML_ParserCreate(NULL);
    bool is_whole = part && parser;
    for (zip_int64_t size = 1; is_whole && size > 0;) {
        char bytes[4096];
        size = zip_fread(part, bytes, sizeof bytes);
        is_whole = size >= 0 && XML_Parse(parser, bytes, (int)size, size == 0) == XML_STATUS_OK;
    }
    XML_ParserFree(parser);
    if (part)
        zip_fclose(part);
    return is_whole;
}

/* libxlsxwriter does not check its writes to scratch files, and would pack a part cut short. */
static bool reads_back(const char *path)
{
    zip_t *archive = zip_open(path, ZIP_RDONLY, NULL);
    if (!archive)
        return false;
    zip_int64_t parts = zip_get_num_entries(archive, 0);
    bool is_whole = parts > 0;
    for (zip_int64_t i = 0; i < parts && is_whole; i++)
        is_whole = part_is_whole(archive, (zip_uint64_t)i);
    zip_discard(archive);
    return is_whole;
}

/* The library keeps no errno, so this asks the disk for more room and takes its answer. */
static int cause_of_failure(const char *path)
{
    int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0)
        return errno;
    int cause = posix_fallocate(file, lseek(file, 0, SEEK_END), 1 << 16);
    close(file);
    return cause && cause != EOPNOTSUPP ? cause : EIO;
}

int report_table_write_xlsx(const struct report_table *table, const char *path)
{
    /* Scratch files in memory need no room on the SD card, and leave no name on it. The library
     * falls back to /tmp. */
    char scratch[] = "/dev/shm";
    lxw_workbook *book = workbook_new_opt(path, &(lxw_workbook_options){.tmpdir = scratch});
    if (!book)
        return ENOMEM;
    struct grid grid = {
        .sheet = workbook_add_worksheet(book, string_in(table->language, STRING_PAPER_REPORT)),
        .columns = (lxw_col_t)report_table_columns(table)};
    if (grid.sheet && add_formats(&grid, book))
        lay_out(&grid, put_table(&grid, table));
    else
        grid.has_failed = true;
    if (grid.has_failed) {
        lxw_workbook_free(book);
        return ENOMEM;
    }

    return workbook_close(book) == LXW_NO_ERROR && reads_back(path) ? 0 : cause_of_failure(path);
}
