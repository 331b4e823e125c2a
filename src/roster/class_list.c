#include "roster/class_list.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/utf8.h"
#include "roster/parse.h"
#include "roster/sandbox.h"

enum { MEMORY_MEGABYTES = 256, TIME_SECONDS = 20, FILE_LIMIT = LIST_FILE_MEGABYTES << 20 };

struct question {
    const char *path;
    struct list_choices choices;
};

static bool refuse_over(struct message *message, enum string words, int limit)
{
    return message_set(message, words, phrase_of_int(limit).text, NULL);
}

static bool load(int descriptor, struct list_file *file, struct message *message)
{
    struct stat facts;
    if (descriptor < 0 || fstat(descriptor, &facts) < 0)
        return message_read_failed(message, file->path, errno);
    if (!S_ISREG(facts.st_mode))
        return message_set(message, STRING_LIST_NOT_A_FILE, NULL, NULL);
    if (facts.st_size > FILE_LIMIT)
        return refuse_over(message, STRING_LIST_TOO_BIG, LIST_FILE_MEGABYTES);
    size_t size = (size_t)facts.st_size;
    char *bytes = confined_need(malloc(size + 1));
    file->bytes = bytes;
    for (ssize_t count = 1; count > 0 && file->length < size; file->length += (size_t)count) {
        count = read(descriptor, bytes + file->length, size - file->length);
        if (count < 0)
            return message_read_failed(message, file->path, errno);
    }
    return true;
}

/* Even the opening is confined, since a failing stick can stall it. */
static void answer_question(const void *data, void *result)
{
    const struct question *question = data;
    struct list_answer *answer = result;
    struct list_file file = {.path = question->path};
    /* Opening a FIFO would otherwise wait for a writer. */
    int descriptor = open(file.path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (load(descriptor, &file, &answer->message))
        list_parse(&file, &question->choices, answer);
    else
        answer->status = LIST_REFUSED;
    free((void *)file.bytes);
}

static int or_guess(int choice, int low, int count)
{
    return choice >= low && choice < count ? choice : LIST_GUESS;
}

static bool ask(const char *path, const struct list_choices *choices, struct list_answer *answer,
                struct message *message)
{
    struct question question = {path,
                                {or_guess(choices->encoding, 0, ENCODING_COUNT),
                                 choices->sheet < 0 ? LIST_GUESS : choices->sheet,
                                 or_guess(choices->number_column, NO_COLUMN, LIST_COLUMN_MAX),
                                 or_guess(choices->name_column, NO_COLUMN, LIST_COLUMN_MAX),
                                 or_guess(choices->name_rest_column, NO_COLUMN, LIST_COLUMN_MAX)}};
    struct confined_work work = {answer_question, &question, sizeof *answer, MEMORY_MEGABYTES,
                                 TIME_SECONDS * 1000};
    enum confined_end end = confined_run(&work, answer);
    if (end == CONFINED_NOT_STARTED)
        return message_read_failed(message, path, errno);
    if (end == CONFINED_TOO_SLOW)
        return refuse_over(message, STRING_LIST_TOO_SLOW, TIME_SECONDS);
    if (end == CONFINED_TOO_HUNGRY)
        return refuse_over(message, STRING_LIST_TOO_HUNGRY, MEMORY_MEGABYTES);
    return (end == CONFINED_ANSWERED && list_answer_is_sound(answer)) ||
           message_set(message, STRING_LIST_DAMAGED, NULL, NULL);
}

static enum list_status accept_answer(const struct list_answer *answer, struct class_list *list,
                                      struct message *message)
{
    *list = answer->list;
    list->people = NULL;
    if (answer->status != LIST_READ) {
        *message = answer->message;
        return answer->status;
    }
    size_t size = (size_t)list->count * sizeof *list->people;
    list->people = malloc(size);
    if (!list->people) {
        list->count = 0;
        message_init(message, STRING_NO_MEMORY, NULL, NULL);
        return LIST_REFUSED;
    }
    memcpy(list->people, answer->people, size);
    return LIST_READ;
}

enum list_status class_list_read(const char *path, const struct list_choices *choices,
                                 struct class_list *list, struct message *message)
{
    /* The choices may be the list's own. */
    struct list_choices chosen = *choices;
    *list = (struct class_list){0};
    enum list_status status = LIST_REFUSED;
    struct list_answer *answer = calloc(1, sizeof *answer);
    if (!answer)
        message_init(message, STRING_NO_MEMORY, NULL, NULL);
    else if (ask(path, &chosen, answer, message))
        status = accept_answer(answer, list, message);
    free(answer);
    return status;
}

void class_list_finish(struct class_list *list)
{
    free(list->people);
    list->people = NULL;
    list->count = 0;
}

const char *encoding_name(enum encoding encoding)
{
    static const char *const names[ENCODING_COUNT] = {"UTF-8", "GB18030", "Windows-1252", "UTF-16"};
    return names[encoding];
}

struct phrase column_letters(int column)
{
    return column < 26 ? phrase_of("%c", 'A' + column) : phrase_of("A%c", 'A' + column - 26);
}

/* As much as fits in `limit` bytes in all, in whole characters and with no space at its end. */
static void append(char *name, size_t limit, const char *text, size_t length)
{
    size_t used = strlen(name);
    if (length > limit - used) {
        for (length = limit - used; length > 0 && (text[length] & 0xC0) == 0x80;)
            length--;
    }
    while (length > 0 && text[length - 1] == ' ')
        length--;
    memcpy(name + used, text, length);
    name[used + length] = '\0';
}

void class_list_name(char name[NAME_LIMIT + 1], const char *path, const struct class_list *list)
{
    const char *slash = strrchr(path, '/');
    const char *file = slash ? slash + 1 : path;
    file += strspn(file, " ");
    const char *dot = strrchr(file, '.');
    bool names_sheet = list->sheet_count > 0 && list->choices.sheet != list->guessed_sheet;
    name[0] = '\0';
    append(name, names_sheet ? NAME_LIMIT / 2 : NAME_LIMIT, file,
           dot && dot > file ? (size_t)(dot - file) : strlen(file));
    if (names_sheet) {
        struct phrase sheet = phrase_of(" %s", list->sheet_name.text);
        append(name, NAME_LIMIT, sheet.text, strlen(sheet.text));
    }
    utf8_make_printable(name);
}
