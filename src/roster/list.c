#include "roster/list.h"

#include <string.h>

#include "base/utf8.h"

void list_remark(struct class_list *list, enum string words, const char *first, const char *second)
{
    if (list->remark_count < LIST_REMARK_MAX)
        message_init(&list->remarks[list->remark_count++], words, first, second);
}

bool list_refuse_over(struct message *message, enum string words, int limit)
{
    return message_set(message, words, phrase_of_int(limit).text, NULL);
}

const char *encoding_name(enum encoding encoding)
{
    static const char *const names[ENCODING_COUNT] = {"UTF-8",  "GB18030",  "Windows-1252",
                                                      "UTF-16", "Big5",     "Shift-JIS",
                                                      "Korean", "Cyrillic", "Mac Roman"};
    return names[encoding];
}

struct phrase column_letters(int column)
{
    return column < 26 ? phrase_of("%c", 'A' + column) : phrase_of("A%c", 'A' + column - 26);
}

static bool is_within(int number, int low, int high)
{
    return number >= low && number <= high;
}

static bool text_is_valid(const char *text, size_t capacity)
{
    struct phrase printable;
    if (!memchr(text, '\0', capacity))
        return false;
    memcpy(printable.text, text, capacity);
    utf8_make_printable(printable.text);
    return strcmp(printable.text, text) == 0;
}

static bool message_is_valid(const struct message *message)
{
    return is_within((int)message->words, STRING_FIRST_MESSAGE, STRING_FIRST_ON_PAPER - 1) &&
           text_is_valid(message->first.text, PHRASE_CAPACITY) &&
           text_is_valid(message->second.text, PHRASE_CAPACITY);
}

static bool counts_are_valid(const struct class_list *list)
{
    const struct list_choices *choices = &list->choices;
    return is_within(list->count, 0, LIST_ROW_MAX) &&
           is_within(list->sheet_count, 0, LIST_SHEET_MAX) &&
           is_within(list->column_count, 0, LIST_COLUMN_MAX) &&
           is_within(list->class_count, 0, LIST_CLASS_MAX) &&
           is_within(list->remark_count, 0, LIST_REMARK_MAX) &&
           is_within(list->guessed_sheet, 0, max_int(list->sheet_count - 1, 0)) &&
           is_within(choices->sheet, 0, max_int(list->sheet_count - 1, 0)) &&
           is_within(choices->encoding, 0, ENCODING_OTHER) &&
           text_is_valid(choices->charset, sizeof choices->charset) &&
           is_within(choices->number_column, NO_COLUMN, LIST_COLUMN_MAX - 1) &&
           is_within(choices->name_column, NO_COLUMN, LIST_COLUMN_MAX - 1) &&
           is_within(choices->name_rest_column, NO_COLUMN, LIST_COLUMN_MAX - 1);
}

bool list_result_is_valid(const struct list_result *result)
{
    const struct class_list *list = &result->list;
    bool valid =
        is_within((int)result->status, LIST_READ, LIST_REFUSED) && counts_are_valid(list) &&
        text_is_valid(list->sheet_name.text, PHRASE_CAPACITY) &&
        (result->status == LIST_READ ? list->count > 0
                                     : list->count == 0 && message_is_valid(&result->message));
    for (int i = 0; valid && i < LIST_COLUMN_MAX; i++)
        valid = text_is_valid(list->column_titles[i].text, PHRASE_CAPACITY);
    for (int i = 0; valid && i < list->remark_count; i++)
        valid = message_is_valid(&list->remarks[i]);
    for (int i = 0; valid && i < list->class_count; i++)
        valid = text_is_valid(list->classes[i].name, NAME_LIMIT + 1) &&
                is_within(list->classes[i].count, 1, list->count);
    for (int i = 0; valid && i < list->count; i++) {
        const struct person *person = &result->people[i];
        valid = text_is_valid(person->number, sizeof person->number) &&
                text_is_valid(person->name, sizeof person->name) &&
                (person->number[0] || person->name[0]) &&
                list->class_of[i] < max_int(list->class_count, 1);
    }
    return valid;
}
