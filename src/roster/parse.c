#include "roster/parse.h"

#include <stdlib.h>
#include <string.h>

#include "roster/cell.h"
#include "roster/formats/encoding.h"
#include "roster/formats/formats.h"
#include "roster/layout/people.h"
#include "roster/layout/shape.h"
#include "roster/sandbox.h"

static bool starts_with(const struct list_file *file, const char *signature)
{
    return file->length >= strlen(signature) &&
           memcmp(file->bytes, signature, strlen(signature)) == 0;
}

/* Returns LIST_UNCLEAR where another encoding may do better. */
static enum list_status read_text(const struct list_file *file, const struct list_choices *choices,
                                  struct workbook *workbook, struct list_result *result)
{
    struct message *message = &result->message;
    char *text = list_decode(file->bytes, file->length, choices, &result->list, message);
    bool read = text && (list_is_markup(text) ? list_read_markup(text, workbook, message)
                                              : list_read_separated(text, workbook, message));
    /* Text has one sheet with no name, which is not counted. */
    result->list.sheet_count = workbook->count > 1 ? workbook->count : 0;
    free(text);
    if (read)
        return LIST_READ;
    if (message->words == STRING_LIST_TOO_MANY_ROWS || message->words == STRING_LIST_NO_CONVERTER)
        return LIST_REFUSED;
    return choices->encoding != LIST_GUESS || message->words == STRING_LIST_OTHER_ENCODING
               ? LIST_UNCLEAR
               : LIST_REFUSED;
}

/* The format is told from the first bytes, since a file's ending is often wrong. */
static enum list_status read_workbook(const struct list_file *file,
                                      const struct list_choices *choices, struct workbook *workbook,
                                      struct list_result *result)
{
    static const char *const other_kinds[][2] = {
        {"%PDF-", "PDF"},     {"\x89PNG", "PNG"},   {"\xFF\xD8\xFF", "JPEG"},
        {"GIF8", "GIF"},      {"{\\rtf", "RTF"},    {"Rar!", "RAR"},
        {"7z\xBC\xAF", "7z"}, {"\x1F\x8B", "gzip"}, {"SQLite format", "SQLite"}};
    for (int i = 0; i < LENGTH(other_kinds); i++) {
        if (starts_with(file, other_kinds[i][0])) {
            message_init(&result->message, STRING_LIST_OTHER_KIND, other_kinds[i][1], NULL);
            return LIST_REFUSED;
        }
    }
    struct span span = {(const uint8_t *)file->bytes, file->length};
    bool read;
    if (starts_with(file, "PK\3\4") || starts_with(file, "PK\5\6"))
        read = list_read_xlsx(file->bytes, file->length, workbook, &result->message);
    else if (starts_with(file, "\xD0\xCF\x11\xE0") || starts_with(file, "\x09\x08"))
        read = list_read_xls(span, choices, workbook, &result->list, &result->message);
    else
        return read_text(file, choices, workbook, result);
    result->list.sheet_count = workbook->count;
    return read ? LIST_READ : LIST_REFUSED;
}

enum score {
    SCORE_CONTENT = 1,
    SCORE_PEOPLE = 2,
    SCORE_SEVERAL = 4,
    SCORE_MANY_BARE_NAMES = 8,
    SCORE_TITLE_OR_NUMBERS = 16,
    SCORE_VISIBLE = 32,
};

/* A cover sheet scores low, since it has few people and neither titles nor numbers. */
static int sheet_score(const struct sheet *sheet, struct person *scratch)
{
    struct layout layout = layout_find(sheet, &LIST_ALL_GUESSED);
    struct class_list list = {.people = scratch};
    if (layout.name != NO_COLUMN)
        people_collect(sheet, &layout, &list, &(struct message){0});
    if (list.count == 0)
        return sheet->count > 0 ? SCORE_CONTENT : 0;
    int score =
        SCORE_PEOPLE | (list.count > 1 ? SCORE_SEVERAL : 0) | (sheet->hidden ? 0 : SCORE_VISIBLE);
    if (title_is_name(layout.titles[layout.name]) || layout.number != NO_COLUMN)
        return score | SCORE_TITLE_OR_NUMBERS;
    return score | (list.count > 3 ? SCORE_MANY_BARE_NAMES : 0);
}

/* Returns whether another sheet looks as much like a list as the guessed sheet does. */
static bool guess_sheet(const struct workbook *workbook, struct class_list *list)
{
    enum { PERFECT = SCORE_PEOPLE | SCORE_SEVERAL | SCORE_TITLE_OR_NUMBERS | SCORE_VISIBLE };
    int best = 0;
    bool tied = false;
    for (int i = 0; i < workbook->count && workbook->count > 1 && !(tied && best == PERFECT); i++) {
        int score = sheet_score(&workbook->sheets[i], list->people);
        tied = score == best || (tied && score < best);
        if (score > best) {
            best = score;
            list->guessed_sheet = i;
        }
    }
    return tied && best >= SCORE_PEOPLE;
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
    for (int i = 0; i < list->column_count; i++)
        list->column_titles[i] =
            phrase_cut(cell_on_one_line(sheet_cell(sheet, row, i)).text, NAME_LIMIT);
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
                                   struct list_result *result)
{
    struct class_list *list = &result->list;
    struct layout layout = layout_find(sheet, choices);
    describe_columns(sheet, &layout, list);
    /* Numbers alone are a list only if they are asked for, or are all that there is. */
    bool nameless = layout.name == NO_COLUMN && choices->name_column == LIST_GUESS &&
                    (sheet->width > 1 || layout.number == NO_COLUMN);
    if (!nameless) {
        remark_on_guesses(sheet, &layout, choices, list);
        if (!people_collect(sheet, &layout, list, &result->message))
            return result->message.words == STRING_LIST_CROWDED_CELL ? LIST_UNCLEAR : LIST_REFUSED;
    }
    if (list->count > 0)
        return LIST_READ;
    bool empty = sheet->count == layout.header + 1;
    message_init(&result->message,
                 empty      ? STRING_LIST_EMPTY
                 : nameless ? STRING_LIST_NO_NAME_COLUMN
                            : STRING_LIST_NOBODY,
                 NULL, NULL);
    return LIST_UNCLEAR;
}

static enum list_status read_people(struct workbook *workbook, const struct list_choices *choices,
                                    struct list_result *result)
{
    struct class_list *list = &result->list;
    bool all_names[LIST_SHEET_MAX] = {0};
    for (int i = 0; i < workbook->count; i++)
        all_names[i] = sheet_reshape(&workbook->sheets[i]);
    bool tied = guess_sheet(workbook, list);
    bool exists = choices->sheet < max_int(workbook->count, 1);
    list->choices.sheet =
        choices->sheet == LIST_GUESS || !exists ? list->guessed_sheet : choices->sheet;
    const struct sheet *sheet = &workbook->sheets[list->choices.sheet];
    list->sheet_name = sheet->name;
    if (choices->sheet == LIST_GUESS && tied)
        list_remark(list, STRING_LIST_OTHER_SHEETS, sheet->name.text, NULL);
    if (all_names[list->choices.sheet])
        list_remark(list, STRING_LIST_ALL_NAMES, NULL, NULL);
    enum list_status status = read_sheet(sheet, choices, result);
    if (exists)
        return status;
    message_init(&result->message, STRING_LIST_NO_SUCH_SHEET,
                 phrase_of("%u", (unsigned)choices->sheet + 1).text,
                 phrase_of_int(workbook->count).text);
    return LIST_UNCLEAR;
}

void list_parse(const struct list_file *file, const struct list_choices *choices,
                struct list_result *result)
{
    result->list = (struct class_list){
        .choices = {ENCODING_UTF8, 0, NO_COLUMN, NO_COLUMN, NO_COLUMN}, .people = result->people};
    struct workbook *workbook = must_allocate(calloc(1, sizeof *workbook));
    result->status = read_workbook(file, choices, workbook, result);
    /* A wrong guess at the encoding may be why nobody is found, so its remark stays. */
    int lasting_remarks = result->status == LIST_READ ? result->list.remark_count : 0;
    if (result->status == LIST_READ)
        result->status = read_people(workbook, choices, result);
    if (result->status != LIST_READ) {
        result->list.count = result->list.class_count = 0;
        result->list.remark_count = lasting_remarks;
    }
    workbook_finish(workbook);
    free(workbook);
}
