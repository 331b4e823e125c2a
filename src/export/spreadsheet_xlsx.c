#include <errno.h>
#include <expat.h>
#include <fcntl.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <utf8proc.h>
#include <xlsxwriter.h>
#include <zip.h>

#include "base/person.h"
#include "base/utf8.h"
#include "export/spreadsheet.h"

/* Column widths are in widths of a digit. */
enum { COUNT_WIDTH = 12, TEXT_WIDTH_LEAST = 10, TEXT_WIDTH_MOST = 40 };
enum { HEADER_HEIGHT = 64, ROW_HEIGHT = 20, PAPER_CODE_A4 = 9 };

struct writer {
    lxw_worksheet *tab;
    lxw_format *header, *standing_out;
    lxw_format *formats[CELL_DATE + 1]; /* by kind of cell */
    int widths[SPREADSHEET_COLUMNS_MOST];
    bool has_failed;
};

static lxw_format *add_format(lxw_workbook *book, enum cell_kind kind)
{
    lxw_format *format = workbook_add_format(book);
    if (!format)
        return NULL;
    /* With "@", text stays text even when the teacher edits it. */
    format_set_num_format(format, kind == CELL_DATE     ? "yyyy-mm-dd"
                                  : kind == CELL_COUNT  ? "0"
                                  : kind == CELL_TENTHS ? "0.0"
                                                        : "@");
    format_set_align(format, kind == CELL_TEXT ? LXW_ALIGN_LEFT : LXW_ALIGN_CENTER);
    format_set_align(format, LXW_ALIGN_VERTICAL_CENTER);
    format_set_indent(format, kind == CELL_TEXT);
    return format;
}

static bool add_formats(struct writer *writer, lxw_workbook *book)
{
    writer->header = workbook_add_format(book);
    writer->standing_out = add_format(book, CELL_TEXT);
    if (!writer->header || !writer->standing_out)
        return false;
    format_set_bold(writer->standing_out);
    format_set_bg_color(writer->standing_out, 0xFFD9CF);
    format_set_bold(writer->header);
    format_set_text_wrap(writer->header);
    format_set_align(writer->header, LXW_ALIGN_CENTER);
    format_set_align(writer->header, LXW_ALIGN_VERTICAL_TOP); /* clear of the filter's buttons */
    format_set_bg_color(writer->header, 0xE8F0EC);
    format_set_bottom(writer->header, LXW_BORDER_THIN);

    for (int kind = 0; kind < LENGTH(writer->formats); kind++) {
        writer->formats[kind] = add_format(book, (enum cell_kind)kind);
        if (!writer->formats[kind])
            return false;
    }
    return true;
}

static int width_of(const char *text)
{
    int width = 0;
    for (uint32_t character; (character = utf8_next(&text));)
        width += utf8proc_charwidth((utf8proc_int32_t)character);
    return width + width / 8 + 3; /* some letters are wider than a digit */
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

static void put_cell(struct writer *writer, lxw_row_t row, lxw_col_t column,
                     struct spreadsheet_cell cell)
{
    lxw_format *format = cell.stands_out ? writer->standing_out : writer->formats[cell.kind];
    lxw_error result = LXW_NO_ERROR;
    if (cell.kind == CELL_TEXT) {
        writer->widths[column] = max_int(writer->widths[column], width_of(cell.text.text));
        result = worksheet_write_string(writer->tab, row, column, fit_for_xml(cell.text.text).text,
                                        format);
    } else if (cell.kind == CELL_COUNT) {
        result = worksheet_write_number(writer->tab, row, column, cell.count, format);
    } else if (cell.kind == CELL_TENTHS) {
        result = worksheet_write_number(writer->tab, row, column, cell.count / 10.0, format);
    } else if (cell.kind == CELL_DATE) {
        struct tm day = {0};
        localtime_r(&(time_t){(time_t)cell.date}, &day);
        lxw_datetime date = {
            .year = 1900 + day.tm_year, .month = 1 + day.tm_mon, .day = day.tm_mday};
        result = worksheet_write_datetime(writer->tab, row, column, &date, format);
    }
    writer->has_failed |= result != LXW_NO_ERROR;
}

static void put_table(struct writer *writer, const struct spreadsheet *sheet)
{
    for (int column = 0; column < sheet->columns; column++) {
        struct phrase header = phrase_of("%s", string_in(sheet->language, sheet->headers[column]));
        char *space = strchr(header.text, ' ');
        /* In a language without spaces, a header has one only to mark where its line breaks. */
        if (space && !languages[sheet->language].uses_spaces)
            *space = '\n';
        writer->has_failed |= worksheet_write_string(writer->tab, 0, (lxw_col_t)column, header.text,
                                                     writer->header) != LXW_NO_ERROR;
    }
    lxw_row_t breaks[CLASS_MAX + 1] = {0};
    int break_count = 0;
    for (int i = 0; i < sheet->rows; i++) {
        struct spreadsheet_row row = {0};
        sheet->fill_row(sheet->source, i, &row);
        if (row.starts_page && i > 0 && break_count < CLASS_MAX)
            breaks[break_count++] = (lxw_row_t)i + 1;
        for (int column = 0; column < sheet->columns; column++)
            put_cell(writer, (lxw_row_t)i + 1, (lxw_col_t)column, row.cells[column]);
    }
    if (break_count > 0)
        worksheet_set_h_pagebreaks(writer->tab, breaks);
}

static void lay_out(const struct writer *writer, const struct spreadsheet *sheet)
{
    lxw_worksheet *tab = writer->tab;
    lxw_row_t last_row = (lxw_row_t)sheet->rows;
    lxw_col_t columns = (lxw_col_t)sheet->columns;
    for (lxw_col_t column = 0; column < columns; column++) {
        int text = writer->widths[column];
        worksheet_set_column(
            tab, column, column,
            text ? clamp_int(text, TEXT_WIDTH_LEAST, TEXT_WIDTH_MOST) : COUNT_WIDTH, NULL);
    }
    for (lxw_row_t row = 0; row <= last_row; row++)
        worksheet_set_row(tab, row, row == 0 ? HEADER_HEIGHT : ROW_HEIGHT, NULL);
    worksheet_freeze_panes(tab, 1, (lxw_col_t)sheet->frozen_columns);
    worksheet_autofilter(tab, 0, 0, last_row, (lxw_col_t)(columns - 1));
    worksheet_ignore_errors(tab, LXW_IGNORE_NUMBER_STORED_AS_TEXT, "A1:XFD1048576");

    worksheet_set_landscape(tab);
    worksheet_set_paper(tab, PAPER_CODE_A4);
    worksheet_set_margins(tab, 0.5, 0.5, 0.75, 0.75);
    worksheet_fit_to_pages(tab, 1, 0);
    worksheet_repeat_rows(tab, 0, 0);
    worksheet_gridlines(tab, LXW_SHOW_ALL_GRIDLINES);
    worksheet_set_header(tab, "&L&A&R&P / &N"); /* the tab's name, and the page number */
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

/* libxlsxwriter keeps no errno, so this function asks the disk for room and returns its error. */
static int cause_of_failure(const char *path)
{
    int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0)
        return errno;
    int cause = posix_fallocate(file, lseek(file, 0, SEEK_END), 1 << 16);
    close(file);
    return cause && cause != EOPNOTSUPP ? cause : EIO;
}

int spreadsheet_write_xlsx(const struct spreadsheet *sheet, const char *path)
{
    /* Scratch files in memory need no room on the SD card, and leave no name on it. The library
     * falls back to /tmp. */
    char scratch[] = "/dev/shm";
    lxw_workbook *book = workbook_new_opt(path, &(lxw_workbook_options){.tmpdir = scratch});
    if (!book)
        return ENOMEM;
    struct writer writer = {
        .tab = workbook_add_worksheet(book, string_in(sheet->language, sheet->title))};
    if (writer.tab && add_formats(&writer, book)) {
        put_table(&writer, sheet);
        lay_out(&writer, sheet);
    } else {
        writer.has_failed = true;
    }
    if (writer.has_failed) {
        lxw_workbook_free(book);
        return ENOMEM;
    }

    return workbook_close(book) == LXW_NO_ERROR && reads_back(path) ? 0 : cause_of_failure(path);
}
