#include "roster/class_list.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/utf8.h"
#include "roster/parse.h"
#include "roster/sandbox.h"

enum { MEMORY_MEGABYTES = 256, TIME_SECONDS = 20, FILE_LIMIT = LIST_FILE_MEGABYTES << 20 };

struct input {
    const char *path;
    struct list_choices choices;
};

static bool load(const char *path, struct list_file *file, struct message *message)
{
    /* Opening a FIFO would otherwise wait for a writer. */
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    struct stat facts;
    if (descriptor < 0 || fstat(descriptor, &facts) < 0)
        return message_read_failed(message, path, errno);
    if (!S_ISREG(facts.st_mode))
        return message_set(message, STRING_LIST_NOT_A_FILE, NULL, NULL);
    if (facts.st_size > FILE_LIMIT)
        return list_refuse_over(message, STRING_LIST_TOO_BIG, LIST_FILE_MEGABYTES);
    size_t size = (size_t)facts.st_size;
    char *bytes = must_allocate(malloc(size + 1));
    file->bytes = bytes;
    for (ssize_t count = 1; count > 0 && file->length < size; file->length += (size_t)count) {
        count = read(descriptor, bytes + file->length, size - file->length);
        if (count < 0)
            return message_read_failed(message, path, errno);
    }
    return true;
}

/* Even the file is opened in the sandbox, since a failing USB stick can stall the call. */
static void load_and_parse(const void *data, void *output)
{
    const struct input *input = data;
    struct list_result *result = output;
    struct list_file file = {0};
    if (load(input->path, &file, &result->message))
        list_parse(&file, &input->choices, result);
    else
        result->status = LIST_REFUSED;
    free((void *)file.bytes);
}

static bool parse_in_sandbox(const struct input *input, struct list_result *result,
                             struct message *message)
{
    struct sandbox_call call = {load_and_parse, input, sizeof *result, MEMORY_MEGABYTES,
                                TIME_SECONDS * 1000};
    enum sandbox_status outcome = sandbox_run(&call, result);
    if (outcome == SANDBOX_NOT_STARTED)
        return message_read_failed(message, input->path, errno);
    if (outcome == SANDBOX_TIMED_OUT)
        return list_refuse_over(message, STRING_LIST_TOO_SLOW, TIME_SECONDS);
    if (outcome == SANDBOX_OUT_OF_MEMORY)
        return list_refuse_over(message, STRING_LIST_TOO_HUNGRY, MEMORY_MEGABYTES);
    return (outcome == SANDBOX_DONE && list_result_is_valid(result)) ||
           message_set(message, STRING_LIST_DAMAGED, NULL, NULL);
}

static bool copy_list(const struct list_result *result, struct class_list *list,
                      struct message *message)
{
    size_t size = (size_t)result->list.count * sizeof *list->people;
    struct person *people = size ? malloc(size) : NULL;
    if (size && !people)
        return message_set(message, STRING_NO_MEMORY, NULL, NULL);
    *list = result->list;
    list->people = people ? memcpy(people, result->people, size) : NULL;
    if (result->status != LIST_READ)
        *message = result->message;
    return true;
}

enum list_status class_list_read(const char *path, const struct list_choices *choices,
                                 struct class_list *list, struct message *message)
{
    /* The choices are copied before the list is cleared, since they may be the list's own. */
    struct input input = {path, *choices};
    *list = (struct class_list){0};
    enum list_status status = LIST_REFUSED;
    struct list_result *result = calloc(1, sizeof *result);
    if (!result)
        message_init(message, STRING_NO_MEMORY, NULL, NULL);
    else if (parse_in_sandbox(&input, result, message) && copy_list(result, list, message))
        status = result->status;
    free(result);
    return status;
}

void class_list_finish(struct class_list *list)
{
    free(list->people);
    list->people = NULL;
    list->count = 0;
}

int class_list_people(const struct class_list *list, int class,
                      struct person people[CLASS_SIZE_MAX])
{
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        if ((class != WHOLE_LIST && list->class_of[i] != class) || count++ >= CLASS_SIZE_MAX)
            continue;
        people[count - 1] = list->people[i];
        if (list->choices.number_column == NO_COLUMN)
            snprintf(people[count - 1].number, sizeof people->number, "%d", count);
    }
    return count;
}

void class_list_name(char name[NAME_LIMIT + 1], const char *path, const struct class_list *list)
{
    const char *slash = strrchr(path, '/');
    const char *file = slash ? slash + 1 : path;
    file += strspn(file, " ");
    const char *dot = strrchr(file, '.');
    bool names_sheet = list->sheet_count > 0 && list->choices.sheet != list->guessed_sheet;
    int length = (int)(dot && dot > file ? (size_t)(dot - file) : strlen(file));
    struct phrase whole = phrase_cut(file, min_int(length, NAME_LIMIT / (names_sheet ? 2 : 1)));
    if (names_sheet)
        whole = phrase_of("%s %s", phrase_trimmed(whole.text).text, list->sheet_name.text);
    memcpy(name, phrase_trimmed(phrase_cut(whole.text, NAME_LIMIT).text).text, NAME_LIMIT + 1);
    utf8_make_printable(name);
}
