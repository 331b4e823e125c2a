/* make24 roster show FILE, and make24 roster import FILE */
#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/log.h"
#include "base/parse.h"
#include "cli/commands.h"
#include "cli/startup.h"
#include "gfx/fonts.h"
#include "gfx/text.h"
#include "school/class_list.h"

static bool parse_encoding(const char *text, int *encoding, struct error *error)
{
    static const struct {
        const char *name;
        enum encoding encoding;
    } aliases[] = {{"utf8", ENCODING_UTF8},
                   {"gbk", ENCODING_GB18030},
                   {"gb2312", ENCODING_GB18030},
                   {"cp1252", ENCODING_WINDOWS_1252},
                   {"utf16", ENCODING_UTF16}};
    for (int i = 0; i < ENCODING_COUNT; i++) {
        if (strcasecmp(text, encoding_name((enum encoding)i)) == 0)
            *encoding = i;
    }
    for (int i = 0; i < LENGTH(aliases); i++) {
        if (strcasecmp(text, aliases[i].name) == 0)
            *encoding = (int)aliases[i].encoding;
    }
    return *encoding != LIST_GUESS ||
           error_set(error, "--encoding takes utf-8, gb18030, windows-1252 or utf-16, not '%.60s'",
                     text);
}

/* A spreadsheet's letters, or a number from 1, or - for none. */
static bool parse_column(const char *text, int *column)
{
    int place = 0;
    if (strcmp(text, "-") != 0 && !parse_int(text, 1, LIST_COLUMN_MAX, &place)) {
        for (; isalpha((unsigned char)*text) && place <= LIST_COLUMN_MAX; text++)
            place = place * 26 + toupper((unsigned char)*text) - 'A' + 1;
        if (*text || place < 1 || place > LIST_COLUMN_MAX)
            return false;
    }
    *column = place - 1;
    return true;
}

static bool parse_columns(const char *text, struct list_choices *choices, struct error *error)
{
    int *columns[] = {&choices->number_column, &choices->name_column, &choices->name_rest_column};
    choices->name_rest_column = NO_COLUMN;
    struct phrase copy = phrase_of("%s", text);
    char *rest = copy.text;
    int count = 0;
    bool good = true;
    while (good && rest && count < LENGTH(columns))
        good = parse_column(strsep(&rest, ","), columns[count++]);
    return (good && !rest && count > 1 && choices->number_column != choices->name_column) ||
           error_set(error,
                     "--columns takes the columns of number and name, from A to AF, like A,B or "
                     "-,B or A,C,B; not '%.60s'",
                     text);
}

static bool parse_choices(const struct options *options, struct list_choices *choices,
                          struct error *error)
{
    const char *encoding = options->values[OPTION_ENCODING];
    const char *sheet = options->values[OPTION_SHEET];
    const char *columns = options->values[OPTION_COLUMNS];
    *choices = LIST_ALL_GUESSED;
    if (sheet && !parse_int(sheet, 1, INT_MAX, &choices->sheet))
        return error_set(error, "--sheet takes a number from 1, not '%.60s'", sheet);
    choices->sheet -= sheet != NULL;
    return (!encoding || parse_encoding(encoding, &choices->encoding, error)) &&
           (!columns || parse_columns(columns, choices, error));
}

static void tell(const struct trouble *trouble, enum language language)
{
    log_warning("%s", trouble_told(trouble, language).text);
}

static void point_out_undrawable(const struct class_list *list, enum language language)
{
    struct error error;
    struct fonts *fonts = fonts_create(&error);
    if (!fonts) {
        log_warning("the names were not checked against the fonts: %s", error.text);
        return;
    }
    for (int i = 0; i < list->count; i++) {
        if (text_is_drawable(fonts, list->people[i].name))
            continue;
        struct trouble remark;
        trouble_write(&remark, STRING_LIST_NAME_UNDRAWABLE, list->people[i].number,
                      list->people[i].name);
        tell(&remark, language);
    }
    fonts_destroy(fonts);
}

static bool check_call(const struct options *options, bool *importing, struct error *error)
{
    const char *action = options->arguments.count == 2 ? options->arguments.words[0] : "";
    *importing = strcmp(action, "import") == 0;
    if (!*importing && strcmp(action, "show") != 0)
        return error_set(error, "roster takes show FILE or import FILE");
    return *importing || !options->given[OPTION_CLASS] ||
           error_set(error, "--class does not go with roster show");
}

int roster_command(const struct options *options, struct error *error)
{
    bool importing;
    struct list_choices choices;
    if (!check_call(options, &importing, error) || !parse_choices(options, &choices, error))
        return STATUS_WRONG_CALL;
    struct startup startup;
    if (!startup_gather(&startup, options, STARTUP_WINDOW, error))
        return STATUS_FAILURE;
    enum language language = (enum language)startup.settings.language;

    struct class_list list;
    struct trouble trouble;
    bool done =
        class_list_read(options->arguments.words[1], &choices, &list, &trouble) == LIST_READ;
    if (done) {
        for (int i = 0; i < list.remark_count; i++)
            tell(&list.remarks[i], language);
        point_out_undrawable(&list, language);
    } else {
        *error = trouble_told(&trouble, language);
    }
    if (done && importing)
        done = error_set(error, "roster import is not built yet");
    for (int i = 0; !importing && i < list.count; i++)
        printf("%s\t%s\n", list.people[i].number, list.people[i].name);
    class_list_finish(&list);
    return done ? STATUS_SUCCESS : STATUS_FAILURE;
}
