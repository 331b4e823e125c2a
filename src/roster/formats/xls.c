#include <errno.h>
#include <freexl.h>
#include <stdlib.h>

#include "roster/formats/biff.h"
#include "roster/formats/formats.h"
#include "roster/sandbox.h"

static void put_value(struct sheet *sheet, int line, int column, const FreeXL_CellValue *cell)
{
    if (cell->type == FREEXL_CELL_INT)
        sheet_put(sheet, line, column, phrase_of_int(cell->value.int_value).text);
    else if (cell->type == FREEXL_CELL_DOUBLE)
        sheet_put(sheet, line, column, phrase_of("%.15g", cell->value.double_value).text);
    else if (cell->type != FREEXL_CELL_NULL && cell->value.text_value)
        sheet_put(sheet, line, column, cell->value.text_value);
}

static void read_cells(const void *workbook, struct sheet *sheet)
{
    unsigned rows = 0;
    unsigned short columns = 0;
    freexl_worksheet_dimensions(workbook, &rows, &columns);
    for (unsigned row = 0; row < rows && sheet->count <= LIST_ROW_MAX; row++) {
        for (unsigned short column = 0; column < columns && column < ROW_WIDTH_MAX; column++) {
            FreeXL_CellValue cell;
            if (freexl_get_cell_value(workbook, row, column, &cell) == FREEXL_OK)
                put_value(sheet, (int)row + 1, column, &cell);
        }
    }
}

static bool read_sheets(const void *workbook, struct book *book, struct message *message)
{
    unsigned count = 0;
    freexl_get_info(workbook, FREEXL_BIFF_SHEET_COUNT, &count);
    for (unsigned place = 0; place < count; place++) {
        unsigned short i = (unsigned short)place; /* as FreeXL wants it */
        const char *name = NULL;
        freexl_get_worksheet_name(workbook, i, &name);
        struct sheet *sheet = book_add_sheet(book, name ? name : "", message);
        if (sheet && freexl_select_active_worksheet(workbook, i) == FREEXL_OK)
            read_cells(workbook, sheet);
        if (!sheet || !book_has_room(book, message))
            return false;
    }
    return count > 0 || message_set(message, STRING_LIST_DAMAGED, NULL, NULL);
}

static bool read_with_freexl(const char *path, struct book *book, struct message *message)
{
    const void *workbook = NULL;
    errno = 0;
    int status = freexl_open(path, &workbook);
    /* It allocates for the whole extent of a sheet, and does not always report a failure. */
    if (status == FREEXL_INSUFFICIENT_MEMORY || errno == ENOMEM)
        confined_starve();
    bool read = status == FREEXL_OK ? read_sheets(workbook, book, message)
                                    : message_set(message, STRING_LIST_DAMAGED, NULL, NULL);
    freexl_close(workbook);
    return read;
}

bool list_read_xls(const char *path, const char *bytes, size_t length, struct book *book,
                   struct message *message)
{
    struct span file = {(const uint8_t *)bytes, length};
    struct span stream = compound_stream(file, "Workbook");
    if (!stream.bytes)
        stream = compound_stream(file, "Book");
    bool read;
    if (biff_is_locked(stream) || compound_has(file, "EncryptedPackage"))
        read = message_set(message, STRING_LIST_LOCKED, NULL, NULL);
    else if (compound_has(file, "WordDocument"))
        read = message_set(message, STRING_LIST_OTHER_KIND, "Word", NULL);
    else if (!stream.bytes)
        read = message_set(message, STRING_LIST_DAMAGED, NULL, NULL);
    else
        read = read_with_freexl(path, book, message);
    if (read)
        biff_complete(stream, book);
    free((void *)stream.bytes);
    return read && book_has_room(book, message);
}
