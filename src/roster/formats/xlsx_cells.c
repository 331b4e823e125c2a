#include "roster/formats/xlsx_cells.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "roster/sandbox.h"

/* The text of a cell or a shared string, which may come in runs. */
struct gathering {
    char text[2 * CELL_LIMIT];
    size_t length;
    bool inside, phonetic;
};

static bool is(const char *element, const char *name)
{
    return element[0] == name[0] && strcmp(element, name) == 0;
}

static void gather_element(struct gathering *gathering, const char *element, bool opens)
{
    if (is(element, "rPh"))
        gathering->phonetic = opens;
    gathering->inside = opens && !gathering->phonetic && (is(element, "t") || is(element, "v"));
}

static void gather_text(void *data, const char *text, int length)
{
    struct gathering *gathering = data;
    if (!gathering->inside)
        return;
    size_t size = (size_t)min_int(length, (int)(sizeof gathering->text - 1 - gathering->length));
    memcpy(gathering->text + gathering->length, text, size);
    gathering->length += size;
}

/* What XML cannot hold is written like _x000D_, and so is the underscore of such a text. */
static const char *gathered(struct gathering *gathering)
{
    gathering->text[gathering->length] = '\0';
    gathering->length = 0;
    for (char *at = gathering->text; (at = strstr(at, "_x00")); at++) {
        if (strspn(at + 4, "0123456789ABCDEFabcdef") != 2 || at[6] != '_' || at[4] > '7')
            continue;
        long code = strtol(at + 4, NULL, 16);
        *at = (char)(code ? code : ' ');
        memmove(at + 1, at + 7, strlen(at + 7) + 1);
    }
    return gathering->text;
}

struct strings_reading {
    struct gathering gathering; /* first, for gather_text */
    struct xlsx_shared *shared;
};

static void open_in_strings(void *data, const char *element, const char **attributes)
{
    (void)attributes;
    gather_element(data, element, true);
}

static void close_in_strings(void *data, const char *element)
{
    struct strings_reading *reading = data;
    struct xlsx_shared *shared = reading->shared;
    gather_element(&reading->gathering, element, false);
    if (!is(element, "si"))
        return;
    const char *text = gathered(&reading->gathering);
    size_t size = strlen(text) + 1;
    if (shared->used + size > shared->room) {
        shared->room = 2 * shared->room + size;
        shared->texts = confined_need(realloc(shared->texts, shared->room));
    }
    if ((shared->count & (shared->count - 1)) == 0)
        shared->starts = confined_need(
            reallocarray(shared->starts, 2 * shared->count + 1, sizeof *shared->starts));
    shared->starts[shared->count++] = shared->used;
    memcpy(shared->texts + shared->used, text, size);
    shared->used += size;
}

bool xlsx_read_strings(zip_t *package, const char *part, struct xlsx_shared *shared)
{
    struct strings_reading reading = {.shared = shared};
    return package_read(
        package, part,
        &(struct part_reader){&reading, open_in_strings, close_in_strings, gather_text, NULL});
}

void xlsx_shared_finish(struct xlsx_shared *shared)
{
    free(shared->texts);
    free(shared->starts);
}

enum cell_kind { KIND_NUMBER, KIND_SHARED, KIND_TEXT, KIND_IGNORED };

struct sheet_reading {
    struct gathering gathering; /* first, for gather_text */
    const struct xlsx_shared *shared;
    struct sheet *sheet;
    int line, column, style;
    enum cell_kind kind;
    bool damaged, enough;
};

/* A row or a cell that does not say where it is follows the one before. */
static void open_in_sheet(void *data, const char *element, const char **attributes)
{
    struct sheet_reading *reading = data;
    gather_element(&reading->gathering, element, true);
    if (is(element, "row")) {
        reading->line = attribute_number(attributes, "r", min_int(reading->line + 1, INT_MAX - 1));
        reading->column = -1;
    } else if (is(element, "c")) {
        int place = 0;
        for (const char *at = attribute_text(attributes, "r");
             *at >= 'A' && *at <= 'Z' && place <= ROW_WIDTH_MAX; at++)
            place = place * 26 + *at - 'A' + 1;
        reading->column = place > 0 ? place - 1 : reading->column + 1;
        reading->style = attribute_number(attributes, "s", 0);
        const char *type = attribute_text(attributes, "t");
        reading->kind = !*type || is(type, "n")          ? KIND_NUMBER
                        : is(type, "s")                  ? KIND_SHARED
                        : is(type, "e") || is(type, "b") ? KIND_IGNORED
                                                         : KIND_TEXT;
        reading->gathering.length = 0;
    }
}

static void close_in_sheet(void *data, const char *element)
{
    struct sheet_reading *reading = data;
    const struct xlsx_shared *shared = reading->shared;
    gather_element(&reading->gathering, element, false);
    if (!is(element, "c") || reading->gathering.length == 0 || reading->kind == KIND_IGNORED)
        return;
    const char *text = gathered(&reading->gathering);
    struct phrase shown;
    if (reading->kind == KIND_SHARED) {
        size_t index = strtoul(text, NULL, 10);
        reading->damaged |= index >= shared->count;
        text = index < shared->count ? shared->texts + shared->starts[index] : "";
    } else if (reading->kind == KIND_NUMBER) {
        char *end;
        double number = strtod(text, &end);
        shown = styles_show(&shared->styles, reading->style, number);
        /* Past fifteen digits, the text is more exact than a double. */
        bool is_long = strspn(text, "0123456789") > 15 && !strpbrk(text, ".Ee");
        text = *end || is_long ? text : shown.text;
    }
    sheet_put(reading->sheet, reading->line, reading->column, text);
    reading->enough = reading->sheet->count > LIST_ROW_MAX;
}

bool xlsx_read_sheet(zip_t *package, const char *part, const struct xlsx_shared *shared,
                     struct sheet *sheet)
{
    struct sheet_reading reading = {.shared = shared, .sheet = sheet};
    struct part_reader reader = {&reading, open_in_sheet, close_in_sheet, gather_text,
                                 &reading.enough};
    return package_read(package, part, &reader) && !reading.damaged;
}
