#include <string.h>

#include "base/utf8.h"
#include "roster/parse.h"

static bool is_within(int number, int low, int high)
{
    return number >= low && number <= high;
}

static bool text_is_sound(const char *text, size_t capacity)
{
    struct phrase printable;
    if (!memchr(text, '\0', capacity))
        return false;
    memcpy(printable.text, text, capacity);
    utf8_make_printable(printable.text);
    return strcmp(printable.text, text) == 0;
}

static bool phrase_is_sound(const struct phrase *phrase)
{
    return text_is_sound(phrase->text, sizeof phrase->text);
}

static bool message_is_sound(const struct message *message)
{
    return is_within((int)message->words, STRING_FIRST_MESSAGE, STRING_FIRST_ON_PAPER - 1) &&
           phrase_is_sound(&message->first) && phrase_is_sound(&message->second);
}

static bool counts_are_sound(const struct class_list *list)
{
    const struct list_choices *choices = &list->choices;
    return is_within(list->count, 0, LIST_ROW_MAX) &&
           is_within(list->sheet_count, 0, LIST_SHEET_MAX) &&
           is_within(list->column_count, 0, LIST_COLUMN_MAX) &&
           is_within(list->remark_count, 0, LIST_REMARK_MAX) &&
           is_within(list->guessed_sheet, 0, max_int(list->sheet_count - 1, 0)) &&
           is_within(choices->sheet, 0, max_int(list->sheet_count - 1, 0)) &&
           is_within(choices->encoding, 0, ENCODING_COUNT - 1) &&
           is_within(choices->number_column, NO_COLUMN, LIST_COLUMN_MAX - 1) &&
           is_within(choices->name_column, NO_COLUMN, LIST_COLUMN_MAX - 1) &&
           is_within(choices->name_rest_column, NO_COLUMN, LIST_COLUMN_MAX - 1);
}

bool list_answer_is_sound(const struct list_answer *answer)
{
    const struct class_list *list = &answer->list;
    bool sound =
        is_within((int)answer->status, LIST_READ, LIST_REFUSED) && counts_are_sound(list) &&
        phrase_is_sound(&list->sheet_name) &&
        (answer->status == LIST_READ ? list->count > 0
                                     : list->count == 0 && message_is_sound(&answer->message));
    for (int i = 0; sound && i < LIST_COLUMN_MAX; i++)
        sound = phrase_is_sound(&list->column_titles[i]);
    for (int i = 0; sound && i < list->remark_count; i++)
        sound = message_is_sound(&list->remarks[i]);
    for (int i = 0; sound && i < list->count; i++) {
        const struct person *person = &answer->people[i];
        sound = text_is_sound(person->number, sizeof person->number) &&
                text_is_sound(person->name, sizeof person->name) &&
                (person->number[0] || person->name[0]);
    }
    return sound;
}
