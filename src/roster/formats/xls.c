/* Reads the cells of an xls of Excel 5 or later. Its stream of records opens with what the sheets
 * share, and then has a part for each sheet. Some school systems write one sheet's part alone. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/decode.h"
#include "roster/formats/biff.h"
#include "roster/formats/encoding.h"
#include "roster/formats/formats.h"
#include "roster/formats/shared.h"
#include "roster/sandbox.h"

/* These are the record types of the [MS-XLS] specification. */
enum {
    RECORD_FORMULA = 0x06,
    RECORD_EOF = 0x0A,
    RECORD_FILE_PASS = 0x2F,
    RECORD_CODE_PAGE = 0x42,
    RECORD_BOUND_SHEET = 0x85,
    RECORD_MUL_RK = 0xBD,
    RECORD_RICH_LABEL = 0xD6,
    RECORD_XF = 0xE0,
    RECORD_SHARED_STRINGS = 0xFC,
    RECORD_SHARED_LABEL = 0xFD,
    RECORD_NUMBER = 0x203,
    RECORD_LABEL = 0x204,
    RECORD_STRING = 0x207,
    RECORD_RK = 0x27E,
    RECORD_FORMAT = 0x41E,
    RECORD_BOF = 0x809,
};
enum { VERSION_OF_EXCEL_97 = 0x600, PART_OF_CELLS = 0x10, SHEET_OF_CELLS = 0 };
/* A cell's record opens with its row, its column and its style. */
enum { CELL_VALUE = 6 };

struct xls {
    struct span stream;
    struct workbook *workbook;
    struct message *message;
    const char *charset; /* NULL where the strings are Unicode */
    struct shared shared;
    struct span parts[LIST_SHEET_MAX]; /* by sheet; the bytes are NULL for a chart or a macro */
};

static int word_at(struct span body, size_t at)
{
    return (int)span_number(body, at, 2);
}

static char *string_at(const struct xls *xls, struct biff_record record, size_t at, int length_size)
{
    return biff_skip(&record, at) ? biff_string(&record, length_size, xls->charset) : NULL;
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

/* A formula whose last value was no number has 0xFFFF where the double would end. */
static void read_numbers(const struct xls *xls, struct biff_record record, struct sheet *sheet)
{
    struct span body = record.body;
    int line = word_at(body, 0) + 1;
    int column = word_at(body, 2);
    if (record.kind == RECORD_RK || record.kind == RECORD_MUL_RK) {
        for (size_t at = 4; at + 6 <= body.length; at += 6)
            sheet_put(sheet, line, column++,
                      shared_show(&xls->shared, word_at(body, at), rk_at(body, at + 2)).text);
    } else if (record.kind == RECORD_NUMBER ||
               (record.kind == RECORD_FORMULA && word_at(body, 12) != 0xFFFF)) {
        double number = double_of(span_number(body, 10, 4), span_number(body, CELL_VALUE, 4));
        sheet_put(sheet, line, column, shared_show(&xls->shared, word_at(body, 4), number).text);
    }
}

/* `cell` is the body of the record that gives the text's place. Returns false for damage. */
static bool read_text(const struct xls *xls, struct biff_record record, struct span cell,
                      struct sheet *sheet)
{
    int line = word_at(cell, 0) + 1;
    int column = word_at(cell, 2);
    if (record.kind == RECORD_SHARED_LABEL) {
        size_t index = span_number(cell, CELL_VALUE, 4);
        if (index < xls->shared.string_count)
            sheet_put(sheet, line, column, xls->shared.strings[index]);
        return index < xls->shared.string_count;
    }
    if (record.kind != RECORD_LABEL && record.kind != RECORD_RICH_LABEL &&
        record.kind != RECORD_STRING)
        return true;
    char *text = string_at(xls, record, record.kind == RECORD_STRING ? 0 : CELL_VALUE, 2);
    if (!text)
        return false;
    sheet_put(sheet, line, column, text);
    free(text);
    return true;
}

/* Returns false unless the part is whole, from its first record to its last. */
static bool read_sheet(const struct xls *xls, struct span part, struct sheet *sheet)
{
    struct span formula = {0};
    int depth = 0;
    for (struct biff_record record = {.rest = part}; biff_next(&record);) {
        depth += (record.kind == RECORD_BOF) - (record.kind == RECORD_EOF);
        if (depth <= 0)
            return depth == 0 && record.kind == RECORD_EOF;
        /* A chart is a part inside its sheet's, with copies of the cells that it plots. */
        if (depth > 1)
            continue;
        if (record.kind == RECORD_FORMULA)
            formula = record.body;
        read_numbers(xls, record, sheet);
        if (!read_text(xls, record, record.kind == RECORD_STRING ? formula : record.body, sheet))
            return false;
    }
    return false;
}

/* The stated counts are often wrong, so this function reads as many strings as there are. */
static void read_shared_strings(struct xls *xls, struct biff_record record)
{
    enum { COUNTS_SIZE = 8 };
    if (!biff_skip(&record, COUNTS_SIZE))
        return;
    for (char *text; (text = biff_string(&record, 2, NULL)); free(text))
        shared_add_string(&xls->shared, text);
}

static bool add_sheet(struct xls *xls, struct biff_record record)
{
    char *name = string_at(xls, record, 6, 1);
    struct sheet *sheet = workbook_add_sheet(xls->workbook, name ? name : "", xls->message);
    free(name);
    if (!sheet)
        return false;
    sheet->hidden = span_number(record.body, 4, 1) & 3;
    if (span_number(record.body, 5, 1) == SHEET_OF_CELLS)
        xls->parts[xls->workbook->count - 1] =
            span_part(xls->stream, span_number(record.body, 0, 4), SIZE_MAX);
    return true;
}

static bool read_shared_part(struct xls *xls)
{
    for (struct biff_record record = {.rest = xls->stream}; biff_next(&record);) {
        if (record.kind == RECORD_EOF && xls->workbook->count > 0)
            return true;
        if (record.kind == RECORD_BOUND_SHEET && !add_sheet(xls, record))
            return false;
        if (record.kind == RECORD_XF) {
            shared_add_style(&xls->shared, word_at(record.body, 2));
        } else if (record.kind == RECORD_FORMAT) {
            char *code = string_at(xls, record, 2, xls->charset ? 1 : 2);
            shared_add_format(&xls->shared, word_at(record.body, 0), code ? code : "");
            free(code);
        } else if (record.kind == RECORD_SHARED_STRINGS) {
            read_shared_strings(xls, record);
        }
    }
    return message_set(xls->message, STRING_LIST_DAMAGED, NULL, NULL);
}

/* Returns the body of the first part's record of this kind, or a span with no bytes. */
static struct span find_record(struct span stream, uint32_t kind)
{
    for (struct biff_record record = {.rest = stream};
         biff_next(&record) && record.kind != RECORD_EOF;) {
        if (record.kind == kind)
            return record.body;
    }
    return (struct span){0};
}

/* Returns the bytes of the cells' texts, a line each, for the caller to free. */
static struct span labels_of(struct span stream)
{
    uint8_t *bytes = must_allocate(malloc(stream.length + 1));
    size_t length = 0;
    for (struct biff_record record = {.rest = stream}; biff_next(&record);) {
        if (record.kind != RECORD_LABEL && record.kind != RECORD_RICH_LABEL)
            continue;
        struct span text =
            span_part(record.body, CELL_VALUE + 2, (size_t)word_at(record.body, CELL_VALUE));
        memcpy(bytes + length, text.bytes, text.length);
        length += text.length;
        bytes[length++] = '\n';
    }
    return (struct span){bytes, length};
}

/* Returns iconv's name for the code page that the file states, or "". */
static struct phrase stated_code_page(struct span stream)
{
    int page = word_at(find_record(stream, RECORD_CODE_PAGE), 0);
    struct phrase name = page == 10000 || page == 0x8000 ? phrase_of("MACINTOSH")
                         : page == 0x8001                ? phrase_of("CP1252")
                                                         : phrase_of("CP%d", page);
    /* The programs that state ASCII write other bytes all the same. */
    return page != 367 && decode_knows(name.text) ? name : (struct phrase){""};
}

/* Before Excel 97, text was in a code page, which a file may state wrongly or not at all. */
static bool choose_charset(struct xls *xls, const struct list_choices *choices,
                           struct class_list *list)
{
    struct span labels = labels_of(xls->stream);
    struct charset charset = charset_of((const char *)labels.bytes, labels.length, choices);
    bool is_ascii = true;
    for (size_t i = 0; i < labels.length; i++)
        is_ascii &= labels.bytes[i] < 0x80;
    free((void *)labels.bytes);
    struct phrase stated = stated_code_page(xls->stream);
    if (choices->encoding == LIST_GUESS && stated.text[0])
        charset = (struct charset){ENCODING_OTHER, stated.text, stated.text, !is_ascii};
    if (charset.is_doubtful)
        list_remark(list, STRING_LIST_OLD_WORKBOOK, charset.name, NULL);
    /* Reading again by the list's own choices must give the same text. */
    list->choices.encoding = ENCODING_OTHER;
    snprintf(list->choices.charset, sizeof list->choices.charset, "%.*s", CHARSET_LIMIT,
             charset.iconv);
    xls->charset = list->choices.charset;
    return decode_knows(charset.iconv) ||
           message_set(xls->message, STRING_LIST_NO_CONVERTER, charset.name, NULL);
}

static bool read_stream(struct xls *xls, const struct list_choices *choices,
                        struct class_list *list)
{
    struct biff_record first = {.rest = xls->stream};
    if (!biff_next(&first) || first.kind != RECORD_BOF)
        return message_set(xls->message, STRING_LIST_DAMAGED, NULL, NULL);
    if (find_record(xls->stream, RECORD_FILE_PASS).bytes)
        return message_set(xls->message, STRING_LIST_LOCKED, NULL, NULL);
    if (word_at(first.body, 0) != VERSION_OF_EXCEL_97 && !choose_charset(xls, choices, list))
        return false;
    if (word_at(first.body, 2) == PART_OF_CELLS) {
        workbook_add_sheet(xls->workbook, "1", xls->message);
        xls->parts[0] = xls->stream;
    } else if (!read_shared_part(xls)) {
        return false;
    }
    for (int i = 0; i < xls->workbook->count; i++) {
        if (xls->parts[i].bytes && !read_sheet(xls, xls->parts[i], &xls->workbook->sheets[i]))
            return message_set(xls->message, STRING_LIST_DAMAGED, NULL, NULL);
        if (!workbook_has_room(xls->workbook, xls->message))
            return false;
    }
    return true;
}

bool list_read_xls(struct span file, const struct list_choices *choices, struct workbook *workbook,
                   struct class_list *list, struct message *message)
{
    enum { ENCRYPTED, WORD };
    static const char *const names[] = {
        [ENCRYPTED] = "EncryptedPackage", [WORD] = "WordDocument", "Workbook", "Book"};
    bool is_bare = word_at(file, 0) == RECORD_BOF;
    struct span stream = {0};
    int found = is_bare ? LENGTH(names) : compound_read(file, names, LENGTH(names), &stream);
    struct xls *xls = must_allocate(calloc(1, sizeof *xls));
    xls->stream = is_bare ? file : stream;
    xls->workbook = workbook;
    xls->message = message;
    bool read = found == ENCRYPTED ? message_set(message, STRING_LIST_LOCKED, NULL, NULL)
                : found == WORD    ? message_set(message, STRING_LIST_OTHER_KIND, "Word", NULL)
                                   : read_stream(xls, choices, list);
    shared_finish(&xls->shared);
    free(xls);
    free((void *)stream.bytes);
    return read;
}
