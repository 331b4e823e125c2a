#include "roster/parse.h"

#include <stdlib.h>
#include <string.h>

#include "roster/formats/encoding.h"
#include "roster/formats/formats.h"
#include "roster/formats/runs.h"
#include "roster/layout/cells.h"
#include "roster/layout/people.h"
#include "roster/layout/shape.h"
#include "roster/sandbox.h"
#include "roster/words.h"

static bool starts_with(const struct list_file *file, const char *signature)
{
    return file->length >= strlen(signature) &&
           memcmp(file->bytes, signature, strlen(signature)) == 0;
}

/* LIST_UNCLEAR where another encoding may do better. */
static enum list_status read_text(const struct list_file *file, int encoding, struct book *book,
                                  struct list_answer *answer)
{
    struct list_text text;
    struct message *message = &answer->message;
    if (!list_decode(file->bytes, file->length, encoding, &text, message))
        return LIST_REFUSED;
    answer->list.choices.encoding = (int)text.encoding;
    if (text.doubted)
        list_remark(&answer->list, STRING_LIST_ENCODING_DOUBTED, encoding_name(text.encoding),
                    NULL);
    bool read;
    if (text.binary || text.foreign)
        read = message_set(message, text.binary ? STRING_LIST_NOT_TEXT : STRING_LIST_OTHER_ENCODING,
                           encoding_name(text.encoding), NULL);
    else if (list_is_markup(text.text))
        read = list_read_markup(text.text, book, message);
    else
        read = list_read_separated(text.text, book, message);
    /* Text has one sheet with no name, which is not counted. */
    answer->list.sheet_count = book->count > 1 ? book->count : 0;
    free(text.text);
    if (read)
        return LIST_READ;
    bool too_long = message->words == STRING_LIST_TOO_MANY_ROWS;
    return too_long || (encoding == LIST_GUESS && !text.foreign) ? LIST_REFUSED : LIST_UNCLEAR;
}

/* By what the file starts with, since its ending often lies. */
static enum list_status read_book(const struct list_file *file, int encoding, struct book *book,
                                  struct list_answer *answer)
{
    static const char *const other_kinds[][2] = {
        {"%PDF-", "PDF"},     {"\x89PNG", "PNG"},   {"\xFF\xD8\xFF", "JPEG"},
        {"GIF8", "GIF"},      {"{\\rtf", "RTF"},    {"Rar!", "RAR"},
        {"7z\xBC\xAF", "7z"}, {"\x1F\x8B", "gzip"}, {"SQLite format", "SQLite"}};
    for (int i = 0; i < LENGTH(other_kinds); i++) {
        if (starts_with(file, other_kinds[i][0])) {
            message_init(&answer->message, STRING_LIST_OTHER_KIND, other_kinds[i][1], NULL);
            return LIST_REFUSED;
        }
    }
    bool read;
    if (starts_with(file, "PK\3\4") || starts_with(file, "PK\5\6"))
        read = list_read_xlsx(file->bytes, file->length, book, &answer->message);
    else if (starts_with(file, "\xD0\xCF\x11\xE0"))
        read = list_read_xls(file->path, file->bytes, file->length, book, &answer->message);
    else
        return read_text(file, encoding, book, answer);
    answer->list.sheet_count = book->count;
    return read ? LIST_READ : LIST_REFUSED;
}

enum merit {
    MERIT_CONTENT = 1,
    MERIT_PEOPLE = 2,
    MERIT_SEVERAL = 4,
    MERIT_MANY_BARE_NAMES = 8,
    MERIT_TITLE_OR_NUMBERS = 16,
    MERIT_VISIBLE = 32,
};

/* A cover has few people, and neither titles nor numbers. */
static int sheet_merit(const struct sheet *sheet, struct person *scratch)
{
    struct layout layout = list_layout(sheet, &LIST_ALL_GUESSED);
    struct class_list list = {.people = scratch};
    if (layout.name != NO_COLUMN)
        list_take_people(sheet, &layout, &list);
    if (list.count == 0)
        return sheet->count > 0 ? MERIT_CONTENT : 0;
    int merit =
        MERIT_PEOPLE | (list.count > 1 ? MERIT_SEVERAL : 0) | (sheet->hidden ? 0 : MERIT_VISIBLE);
    if (title_is_name(layout.titles[layout.name]) || layout.number != NO_COLUMN)
        return merit | MERIT_TITLE_OR_NUMBERS;
    return merit | (list.count > 3 ? MERIT_MANY_BARE_NAMES : 0);
}

/* Returns whether another sheet is as good a list as the guess. */
static bool guess_sheet(const struct book *book, struct class_list *list)
{
    enum { PERFECT = MERIT_PEOPLE | MERIT_SEVERAL | MERIT_TITLE_OR_NUMBERS | MERIT_VISIBLE };
    int best = 0;
    bool tied = false;
    for (int i = 0; i < book->count && book->count > 1 && !(tied && best == PERFECT); i++) {
        int merit = sheet_merit(&book->sheets[i], list->people);
        tied = merit == best || (tied && merit < best);
        if (merit > best) {
            best = merit;
            list->guessed_sheet = i;
        }
    }
    return tied && best >= MERIT_PEOPLE;
}

static void describe_columns(const struct sheet *sheet, const struct layout *layout,
                             struct class_list *list)
{
    list->choices.number_column = layout->number;
    list->choices.name_column = layout->name;
    list->choices.name_rest_column = layout->name_rest;
    list->column_count = min_int(sheet->width, LIST_COLUMN_MAX);
    int row = max_int(layout->header, 0);
    while (layout->header == NO_ROW && row + 1 < sheet->count &&
           (2 * sheet->rows[row].width <= list->column_count ||
            cell_is_note(sheet_cell(sheet, row, layout->name))))
        row++;
    for (int i = 0; i < list->column_count; i++) {
        const char *cell = sheet_cell(sheet, row, i);
        size_t length = strnlen(cell, NAME_LIMIT);
        while ((cell[length] & 0xC0) == 0x80)
            length--;
        memcpy(list->column_titles[i].text, cell, length);
    }
}

/* A whole year's list is easily taken for one class's. */
static void remark_on_classes(const struct sheet *sheet, const struct layout *layout,
                              struct class_list *list)
{
    for (int column = 0; column < list->column_count && layout->header != NO_ROW; column++) {
        const char *title = sheet_cell(sheet, layout->header, column);
        if (!words_include("class form homeroom 班级 班級 班 班别", cell_lowered(title).text))
            continue;
        const char *first = sheet_cell(sheet, layout->header + 1, column);
        for (int row = layout->header + 2; row < sheet->count && first[0]; row++) {
            const char *other = sheet_cell(sheet, row, column);
            if (other[0] && strcmp(other, first) != 0 && strcmp(other, title) != 0 &&
                sheet_cell(sheet, row, layout->name)[0] && !cell_is_note(other)) {
                list_remark(list, STRING_LIST_SEVERAL_CLASSES, first, other);
                return;
            }
        }
    }
}

static void remark_on_guesses(const struct sheet *sheet, const struct layout *layout,
                              const struct list_choices *choices, struct class_list *list)
{
    if (layout->rival != NO_COLUMN)
        list_remark(list, STRING_LIST_NAMES_DOUBTED, column_letters(layout->name).text,
                    column_letters(layout->rival).text);
    if (choices->name_column == LIST_GUESS && layout->name != NO_COLUMN &&
        layout->name_rest != NO_COLUMN && layout->family == NO_COLUMN)
        list_remark(list, STRING_LIST_NAMES_JOINED, column_letters(layout->name).text,
                    column_letters(layout->name_rest).text);
    if (choices->number_column == LIST_GUESS && layout->number == NO_COLUMN)
        list_remark(list, STRING_LIST_NUMBERED_BY_PLACE, NULL, NULL);
    for (int i = 0; i < list->column_count; i++) {
        const char *cell = sheet_cell(sheet, layout->header + 1, i);
        if ((layout->titles[i] == TITLE_PUPIL_NUMBER || i == layout->number) &&
            cell_is_rounded(cell)) {
            list_remark(list, STRING_LIST_NUMBERS_ROUNDED, phrase_of("%.20s", cell).text, NULL);
            break;
        }
    }
}

static enum list_status read_sheet(const struct sheet *sheet, const struct list_choices *choices,
                                   struct list_answer *answer)
{
    struct class_list *list = &answer->list;
    struct layout layout = list_layout(sheet, choices);
    describe_columns(sheet, &layout, list);
    /* Numbers alone are a list only if they are asked for, or are all that there is. */
    bool nameless = layout.name == NO_COLUMN && choices->name_column == LIST_GUESS &&
                    (sheet->width > 1 || layout.number == NO_COLUMN);
    if (!nameless) {
        remark_on_classes(sheet, &layout, list);
        remark_on_guesses(sheet, &layout, choices, list);
        if (!list_take_people(sheet, &layout, list)) {
            book_refuse_rows(&answer->message);
            return LIST_REFUSED;
        }
    }
    if (list->count > 0)
        return LIST_READ;
    list->remark_count = 0;
    bool empty = sheet->count == layout.header + 1;
    message_init(&answer->message,
                 empty      ? STRING_LIST_EMPTY
                 : nameless ? STRING_LIST_NO_NAME_COLUMN
                            : STRING_LIST_NOBODY,
                 NULL, NULL);
    return LIST_UNCLEAR;
}

static enum list_status read_people(struct book *book, const struct list_choices *choices,
                                    struct list_answer *answer)
{
    struct class_list *list = &answer->list;
    bool all_names[LIST_SHEET_MAX] = {false};
    int cut_lines[LIST_SHEET_MAX] = {0};
    for (int i = 0; i < book->count; i++) {
        cut_lines[i] = list_line_of_cut_run(&book->sheets[i]);
        list_shape(&book->sheets[i]);
        all_names[i] = list_shape_names(&book->sheets[i]);
    }
    bool tied = guess_sheet(book, list);
    bool exists = choices->sheet < max_int(book->count, 1);
    list->choices.sheet =
        choices->sheet == LIST_GUESS || !exists ? list->guessed_sheet : choices->sheet;
    const struct sheet *sheet = &book->sheets[list->choices.sheet];
    list->sheet_name = sheet->name;
    if (choices->sheet == LIST_GUESS && tied)
        list_remark(list, STRING_LIST_OTHER_SHEETS, sheet->name.text, NULL);
    if (all_names[list->choices.sheet])
        list_remark(list, STRING_LIST_ALL_NAMES, NULL, NULL);
    enum list_status status = read_sheet(sheet, choices, answer);
    int cut_line = cut_lines[list->choices.sheet];
    if (!exists)
        message_init(&answer->message, STRING_LIST_NO_SUCH_SHEET,
                     phrase_of("%u", (unsigned)choices->sheet + 1).text,
                     phrase_of_int(book->count).text);
    else if (cut_line)
        message_init(&answer->message, STRING_LIST_CROWDED_CELL, phrase_of_int(cut_line).text,
                     NULL);
    else
        return status;
    return LIST_UNCLEAR;
}

void list_parse(const struct list_file *file, const struct list_choices *choices,
                struct list_answer *answer)
{
    answer->list = (struct class_list){
        .choices = {ENCODING_UTF8, 0, NO_COLUMN, NO_COLUMN, NO_COLUMN}, .people = answer->people};
    struct book *book = confined_need(calloc(1, sizeof *book));
    answer->status = read_book(file, choices->encoding, book, answer);
    if (answer->status == LIST_READ)
        answer->status = read_people(book, choices, answer);
    if (answer->status != LIST_READ)
        answer->list.count = answer->list.remark_count = 0;
    book_finish(book);
    free(book);
}
