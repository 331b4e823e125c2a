/* FreeXL reads most of an xls. This file reads from the BIFF records what FreeXL leaves out: which
 * sheets are hidden, how numbers are shown, and the values of formulas. */
#include <errno.h>
#include <freexl.h>
#include <stdlib.h>
#include <string.h>

#include "base/decode.h"
#include "roster/formats/formats.h"
#include "roster/formats/styles.h"
#include "roster/sandbox.h"

/* These are the record types of the [MS-XLS] specification. */
enum {
    RECORD_FORMULA = 0x06,
    RECORD_EOF = 0x0A,
    RECORD_FILE_PASS = 0x2F,
    RECORD_BOUND_SHEET = 0x85,
    RECORD_MUL_RK = 0xBD,
    RECORD_XF = 0xE0,
    RECORD_NUMBER = 0x203,
    RECORD_STRING = 0x207,
    RECORD_RK = 0x27E,
    RECORD_FORMAT = 0x41E,
    RECORD_BOF = 0x809,
};
enum { VERSION_OF_EXCEL_97 = 0x600 };

struct record {
    uint32_t kind;
    struct span body;
};

static bool next_record(struct span *rest, struct record *record)
{
    if (rest->length < 4)
        return false;
    *record =
        (struct record){span_number(*rest, 0, 2), span_part(*rest, 4, span_number(*rest, 2, 2))};
    *rest = span_part(*rest, 4 + record->body.length, SIZE_MAX);
    return true;
}

bool biff_is_encrypted(struct span stream)
{
    for (struct record record; next_record(&stream, &record) && record.kind != RECORD_EOF;) {
        if (record.kind == RECORD_FILE_PASS)
            return true;
    }
    return false;
}

static int word_at(struct span body, size_t at)
{
    return (int)span_number(body, at, 2);
}

/* The caller frees the text. */
static char *text_at(struct span body, size_t at)
{
    bool wide = span_number(body, at + 2, 1) & 1;
    struct span text = span_part(body, at + 3, (size_t)word_at(body, at) << wide);
    return must_allocate(
        decode(wide ? "UTF-16LE" : "ISO-8859-1", (const char *)text.bytes, text.length).text);
}

static double double_of(uint32_t high, uint32_t low)
{
    uint64_t bits = (uint64_t)high << 32 | low;
    double number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

/* An RK value is an integer or the top 30 bits of a double, and may count hundredths. */
static double rk_at(struct span body, size_t at)
{
    uint32_t rk = span_number(body, at, 4);
    double number = rk & 2 ? (int32_t)(rk & ~3U) / 4.0 : double_of(rk & ~3U, 0);
    return rk & 1 ? number / 100 : number;
}

static void read_numbers(struct record record, const struct styles *styles, struct sheet *sheet)
{
    struct span body = record.body;
    int line = word_at(body, 0) + 1;
    int column = word_at(body, 2);
    if (record.kind == RECORD_RK || record.kind == RECORD_MUL_RK) {
        for (size_t at = 4; at + 6 <= body.length; at += 6)
            sheet_put(sheet, line, column++,
                      styles_show(styles, word_at(body, at), rk_at(body, at + 2)).text);
    } else if (record.kind == RECORD_NUMBER ||
               (record.kind == RECORD_FORMULA && word_at(body, 12) != 0xFFFF)) {
        double number = double_of(span_number(body, 10, 4), span_number(body, 6, 4));
        sheet_put(sheet, line, column, styles_show(styles, word_at(body, 4), number).text);
    }
}

static void read_sheet(struct span rest, const struct styles *styles, struct sheet *sheet)
{
    struct span formula = {0};
    /* A chart is a stream of its own, inside its sheet's. */
    int depth = 0;
    for (struct record record; next_record(&rest, &record);) {
        depth += (record.kind == RECORD_BOF) - (record.kind == RECORD_EOF);
        if (depth <= 0)
            return;
        if (depth > 1)
            continue;
        read_numbers(record, styles, sheet);
        if (record.kind == RECORD_FORMULA)
            formula = record.body;
        if (record.kind == RECORD_STRING) {
            char *text = text_at(record.body, 0);
            sheet_put(sheet, word_at(formula, 0) + 1, word_at(formula, 2), text);
            free(text);
        }
    }
}

void biff_complete(struct span stream, struct workbook *workbook)
{
    /* Older versions lay their text out in another way. */
    if (word_at(stream, 4) != VERSION_OF_EXCEL_97)
        return;
    struct styles *styles = must_allocate(calloc(1, sizeof *styles));
    struct span sheets[LIST_SHEET_MAX];
    int count = 0;
    struct span rest = stream;
    for (struct record record; next_record(&rest, &record) && record.kind != RECORD_EOF;) {
        if (record.kind == RECORD_XF) {
            styles_add(styles, word_at(record.body, 2));
        } else if (record.kind == RECORD_FORMAT) {
            char *code = text_at(record.body, 2);
            styles_add_format(styles, word_at(record.body, 0), code);
            free(code);
        } else if (record.kind == RECORD_BOUND_SHEET && count < workbook->count) {
            workbook->sheets[count].hidden = span_number(record.body, 4, 1) & 3;
            sheets[count++] = span_part(stream, span_number(record.body, 0, 4), SIZE_MAX);
        }
    }
    for (int i = 0; i < count; i++)
        read_sheet(sheets[i], styles, &workbook->sheets[i]);
    free(styles);
}

static void put_value(struct sheet *sheet, int line, int column, const FreeXL_CellValue *cell)
{
    if (cell->type == FREEXL_CELL_INT)
        sheet_put(sheet, line, column, phrase_of_int(cell->value.int_value).text);
    else if (cell->type == FREEXL_CELL_DOUBLE)
        sheet_put(sheet, line, column, phrase_of("%.15g", cell->value.double_value).text);
    else if (cell->type != FREEXL_CELL_NULL && cell->value.text_value)
        sheet_put(sheet, line, column, cell->value.text_value);
}

static void read_cells(const void *handle, struct sheet *sheet)
{
    unsigned rows = 0;
    unsigned short columns = 0;
    freexl_worksheet_dimensions(handle, &rows, &columns);
    for (unsigned row = 0; row < rows && sheet->count <= LIST_ROW_MAX; row++) {
        for (unsigned short column = 0; column < columns && column < ROW_WIDTH_MAX; column++) {
            FreeXL_CellValue cell;
            if (freexl_get_cell_value(handle, row, column, &cell) == FREEXL_OK)
                put_value(sheet, (int)row + 1, column, &cell);
        }
    }
}

static bool read_sheets(const void *handle, struct workbook *workbook, struct message *message)
{
    unsigned count = 0;
    freexl_get_info(handle, FREEXL_BIFF_SHEET_COUNT, &count);
    for (unsigned place = 0; place < count; place++) {
        unsigned short i = (unsigned short)place; /* FreeXL's type of index */
        const char *name = NULL;
        freexl_get_worksheet_name(handle, i, &name);
        struct sheet *sheet = workbook_add_sheet(workbook, name ? name : "", message);
        if (sheet && freexl_select_active_worksheet(handle, i) == FREEXL_OK)
            read_cells(handle, sheet);
        if (!sheet || !workbook_has_room(workbook, message))
            return false;
    }
    return count > 0 || message_set(message, STRING_LIST_DAMAGED, NULL, NULL);
}

static bool read_with_freexl(const char *path, struct workbook *workbook, struct message *message)
{
    const void *handle = NULL;
    errno = 0;
    int status = freexl_open(path, &handle);
    /* FreeXL allocates for the whole extent of a sheet, and does not always report a failure. */
    if (status == FREEXL_INSUFFICIENT_MEMORY || errno == ENOMEM)
        sandbox_out_of_memory();
    bool read = status == FREEXL_OK ? read_sheets(handle, workbook, message)
                                    : message_set(message, STRING_LIST_DAMAGED, NULL, NULL);
    freexl_close(handle);
    return read;
}

bool list_read_xls(const char *path, struct span file, struct workbook *workbook,
                   struct message *message)
{
    struct span stream = compound_stream(file, "Workbook");
    if (!stream.bytes)
        stream = compound_stream(file, "Book");
    bool read;
    if (biff_is_encrypted(stream) || compound_has(file, "EncryptedPackage"))
        read = message_set(message, STRING_LIST_LOCKED, NULL, NULL);
    else if (compound_has(file, "WordDocument"))
        read = message_set(message, STRING_LIST_OTHER_KIND, "Word", NULL);
    else if (!stream.bytes)
        read = message_set(message, STRING_LIST_DAMAGED, NULL, NULL);
    else
        read = read_with_freexl(path, workbook, message);
    if (read)
        biff_complete(stream, workbook);
    free((void *)stream.bytes);
    return read && workbook_has_room(workbook, message);
}
