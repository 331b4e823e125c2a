/* make24 roster show FILE, and make24 roster import FILE */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/decode.h"
#include "base/log.h"
#include "base/parse.h"
#include "base/utf8.h"
#include "cli/commands.h"
#include "cli/startup.h"
#include "gfx/fonts.h"
#include "gfx/text.h"
#include "jobs/import.h"
#include "jobs/targets.h"
#include "records/classes.h"
#include "records/list_match.h"
#include "roster/class_list.h"

static bool parse_encoding(const char *text, struct list_choices *choices, struct error *error)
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
            choices->encoding = i;
    }
    for (int i = 0; i < LENGTH(aliases); i++) {
        if (strcasecmp(text, aliases[i].name) == 0)
            choices->encoding = (int)aliases[i].encoding;
    }
    if (choices->encoding != LIST_GUESS)
        return true;
    if (strlen(text) > CHARSET_LIMIT || strchr(text, '/') || !decode_knows(text))
        return error_set(error,
                         "--encoding takes a name that iconv -l lists, like utf-8, gb18030 "
                         "or big5; not '%.60s'",
                         text);
    choices->encoding = ENCODING_OTHER;
    snprintf(choices->charset, sizeof choices->charset, "%s", text);
    utf8_make_printable(choices->charset);
    return true;
}

/* A column is given by its letters in a spreadsheet, by a number from 1, or as - for none. */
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
    return (!encoding || parse_encoding(encoding, choices, error)) &&
           (!columns || parse_columns(columns, choices, error));
}

/* The screen has a dial for the encoding, and a shell has an option. */
static struct message for_a_shell(struct message remark)
{
    if (remark.words == STRING_LIST_ENCODING_DOUBTED || remark.words == STRING_LIST_OLD_WORKBOOK)
        remark.words = STRING_LIST_ENCODING_OPTION;
    if (remark.words == STRING_LIST_OTHER_ENCODING)
        remark.words = STRING_LIST_OTHER_ENCODING_OPTION;
    return remark;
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
        struct message remark;
        message_init(&remark, STRING_LIST_NAME_UNDRAWABLE, list->people[i].number,
                     list->people[i].name);
        message_log(&remark, language);
    }
    fonts_destroy(fonts);
}

static bool is_saving(const struct store *store, struct message *message)
{
    enum saving saving = store_health(store).saving;
    return saving == SAVING_IN_VAIN || !saving_message(saving, message);
}

static void tell_doubts(const struct list_match *match, const struct school_class *existing,
                        const struct person *people, enum language language)
{
    for (int place = 0; place < match->added + match->kept; place++) {
        struct message remark;
        if (list_match_remark(match, existing, people, place, &remark))
            message_log(&remark, language);
    }
}

static void tell_imported(const char *name, const struct list_match *match, enum language language)
{
    struct message lines[4];
    int count = 0;
    message_init(&lines[count++], STRING_LIST_IMPORTED, name,
                 phrase_of_int(match->added + match->kept).text);
    if (match->kept > 0)
        message_init(&lines[count++], STRING_LIST_IMPORT_KEPT, phrase_of_int(match->added).text,
                     phrase_of_int(match->kept).text);
    if (match->renamed > 0)
        message_init(&lines[count++], STRING_LIST_IMPORT_RENAMED,
                     phrase_of_int(match->renamed).text, NULL);
    if (match->left_out > 0)
        message_init(&lines[count++], STRING_LIST_IMPORT_STAYING,
                     phrase_of_int(match->left_out).text, NULL);
    for (int i = 0; i < count; i++)
        puts(message_text(&lines[i], language).text);
}

static void choose_targets(struct import *import, const struct class_list *list,
                           const struct roster *roster)
{
    struct targets targets = {.count = import->count};
    for (int i = 0; i < targets.count; i++)
        targets.parts[i].class = i;
    targets_choose(&targets, list, "", roster);
    for (int i = 0; i < targets.count; i++)
        import->classes[i].name = targets.parts[i].target;
}

/* `split` is the list whose classes are imported, or NULL if the caller has named the one class. */
static bool import_into(struct store *store, struct import *import, const struct class_list *split,
                        enum language language, struct message *message)
{
    struct roster before = {0};
    bool imported = is_saving(store, message) && classes_read(store, &before, message);
    if (imported && split)
        choose_targets(import, split, &before);
    imported = imported && classes_import(store, import->classes, import->count, message) &&
               is_saving(store, message);
    for (int i = 0; imported && i < import->count; i++) {
        const struct class_import *class = &import->classes[i];
        const struct school_class *existing = roster_class_named(&before, class->name.text);
        struct list_match match = list_match_plan(existing, class->people, class->count);
        tell_imported(class->name.text, &match, language);
        fflush(stdout);
        struct message remark;
        const struct school_class *likely =
            split || existing ? NULL
                              : list_match_likely_class(&before, class->people, class->count);
        if (likely) {
            message_init(&remark, STRING_LIST_IMPORT_KNOWN_ELSEWHERE, class->name.text,
                         likely->name);
            message_log(&remark, language);
        }
        if (split && strcmp(split->classes[i].name, class->name.text) != 0) {
            message_init(&remark, STRING_LIST_IMPORT_OTHER_NAME, split->classes[i].name,
                         class->name.text);
            message_log(&remark, language);
        }
        tell_doubts(&match, existing, class->people, language);
    }
    roster_finish(&before);
    return imported;
}

static bool import(const struct options *options, const struct class_list *list, const char *folder,
                   enum language language, struct error *error)
{
    char file_name[NAME_LIMIT + 1];
    class_list_name(file_name, options->arguments.words[1], list);
    const char *name = options->given[OPTION_CLASS] ? options->values[OPTION_CLASS] : file_name;
    bool splitting = options->given[OPTION_SPLIT];
    struct import *import = job_import(splitting ? list->class_count : 1);
    for (int i = 0; import && i < import->count; i++) {
        struct class_import *class = &import->classes[i];
        /* The store trims the name too, so the class must be looked up by the trimmed name. */
        class->name = phrase_trimmed(name);
        class->count = class_list_people(list, splitting ? i : WHOLE_LIST, class->people);
    }
    struct store *store = import ? store_open(folder) : NULL;
    if (!store) {
        free(import);
        return error_set(error, "out of memory");
    }

    struct message message;
    if (repair_message(store_health(store).repair, &message))
        message_log(&message, language);
    bool imported = import_into(store, import, splitting ? list : NULL, language, &message);
    if (!imported)
        *error = message_text(&message, language);
    if (imported && saving_message(store_health(store).saving, &message))
        message_log(&message, language);
    store_close(store);
    free(import);
    return imported;
}

static bool check_call(const struct options *options, bool *importing, struct error *error)
{
    const char *action = options->arguments.count == 2 ? options->arguments.words[0] : "";
    *importing = strcmp(action, "import") == 0;
    if (!*importing && strcmp(action, "show") != 0)
        return error_set(error, "roster takes show FILE or import FILE");
    if (options->given[OPTION_CLASS] && options->given[OPTION_SPLIT])
        return error_set(error,
                         "--split does not go with --class, since the list names the classes");
    enum option naming = options->given[OPTION_SPLIT] ? OPTION_SPLIT : OPTION_CLASS;
    return *importing || !options->given[naming] ||
           error_set(error, "%s does not go with roster show", option_name(naming));
}

static bool fits(const struct class_list *list, bool splitting, struct message *message)
{
    struct phrase limit = phrase_of_int(CLASS_SIZE_MAX);
    if (!splitting)
        return list->count <= CLASS_SIZE_MAX ||
               message_set(message,
                           list->class_count > 1 ? STRING_LIST_NEEDS_SPLIT
                                                 : STRING_LIST_OVER_A_CLASS,
                           phrase_of_int(list->count).text, limit.text);
    for (int i = 0; i < list->class_count; i++) {
        if (list->classes[i].count > CLASS_SIZE_MAX)
            return message_set(message, STRING_LIST_CLASS_TOO_BIG, list->classes[i].name,
                               limit.text);
    }
    return list->class_count > 0 || message_set(message, STRING_LIST_NO_CLASSES, NULL, NULL);
}

static void tell_remarks(const struct class_list *list, bool splitting, enum language language)
{
    struct message remark;
    if (!fits(list, splitting, &remark))
        message_log(&remark, language);
    if (!splitting && list->class_count > 1) {
        message_init(&remark, STRING_LIST_SEVERAL_CLASSES, list->classes[0].name,
                     list->classes[1].name);
        message_log(&remark, language);
    }
    for (int i = 0; i < list->remark_count; i++) {
        remark = for_a_shell(list->remarks[i]);
        message_log(&remark, language);
    }
    point_out_undrawable(list, language);
}

int roster_command(const struct options *options, struct error *error)
{
    bool importing;
    struct list_choices choices;
    if (!check_call(options, &importing, error) || !parse_choices(options, &choices, error))
        return STATUS_WRONG_CALL;
    struct startup startup;
    if (!startup_gather(&startup, options, importing ? STARTUP_RECORDS : STARTUP_WINDOW, error))
        return STATUS_FAILURE;
    enum language language = (enum language)startup.settings.language;

    struct class_list list;
    struct message message;
    bool done =
        class_list_read(options->arguments.words[1], &choices, &list, &message) == LIST_READ;
    bool splitting = options->given[OPTION_SPLIT];
    done = done && (!importing || fits(&list, splitting, &message));
    if (done || (list.count == 0 && list.remark_count > 0))
        tell_remarks(&list, splitting, language);
    if (!done) {
        message = for_a_shell(message);
        *error = message_text(&message, language);
    }
    if (done && importing)
        done = import(options, &list, startup.state_folder, language, error);
    for (int i = 0; !importing && i < list.count; i++)
        printf("%s\t%s\n", list.people[i].number, list.people[i].name);
    class_list_finish(&list);
    return done ? STATUS_SUCCESS : STATUS_FAILURE;
}
