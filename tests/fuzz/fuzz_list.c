/* The input is five bytes of choices, followed by a class list in text or HTML. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "roster/parse.h"

static int choice_of(uint8_t byte, int low, int count)
{
    return byte == 0 || byte > count - low ? LIST_GUESS : low + byte - 1;
}

static void parse(const struct list_file *file, struct list_choices choices,
                  struct list_result *result)
{
    list_parse(file, &choices, result);
    if (!list_result_is_valid(result))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { CHOICE_COUNT = 5 };
    static struct list_result first, second;
    if (size < CHOICE_COUNT)
        return 0;
    struct list_file file = {(const char *)data + CHOICE_COUNT, size - CHOICE_COUNT};
    parse(&file,
          (struct list_choices){choice_of(data[0], 0, ENCODING_COUNT), choice_of(data[1], 0, 3),
                                choice_of(data[2], NO_COLUMN, LIST_COLUMN_MAX),
                                choice_of(data[3], NO_COLUMN, LIST_COLUMN_MAX),
                                choice_of(data[4], NO_COLUMN, LIST_COLUMN_MAX)},
          &first);
    if (first.status != LIST_READ)
        return 0;
    /* The preview reads a list again by the choices that it was given back. */
    parse(&file, first.list.choices, &second);
    if (second.list.count != first.list.count ||
        memcmp(first.people, second.people, (size_t)first.list.count * sizeof *first.people) != 0)
        abort();
    return 0;
}
