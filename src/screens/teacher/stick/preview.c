/* A class list before anything changes: how it is read can be corrected here. */
#include "screens/teacher/stick/preview.h"

#include <string.h>

#include "base/utf8.h"
#include "records/classes.h"
#include "records/list_match.h"
#include "screens/screen.h"
#include "screens/teacher/notice.h"
#include "screens/teacher/stick/stick_errand.h"

struct reading_errand {
    struct stick_errand stick;
    char file[FOUND_PATH_CAPACITY];
    struct list_choices choices;
    struct reading reading;
};

/* A class or its file may have been renamed since the last import. */
static void find_likely_class(struct reading *reading, struct store *store)
{
    struct roster roster = {0};
    struct message ignored;
    classes_read(store, &roster, &ignored);
    const struct school_class *likely = list_match_likely_class(
        &roster, reading->people, min_int(reading->list.count, CLASS_SIZE_MAX));
    if (likely)
        memcpy(reading->likely_class, likely->name, sizeof reading->likely_class);
    roster_finish(&roster);
}

static bool read_list(void *self, struct store *store, const char *folder, struct message *message)
{
    struct reading_errand *errand = self;
    struct reading *reading = &errand->reading;
    struct stick_path path = stick_path_of(folder, errand->file);
    struct class_list list;
    enum list_status status = class_list_read(path.text, &errand->choices, &list, message);
    if (status != LIST_REFUSED) {
        *reading =
            (struct reading){list, .is_unclear = status == LIST_UNCLEAR, .why_unclear = *message};
        reading->list.people = NULL;
        for (int i = 0; i < min_int(list.count, CLASS_SIZE_MAX); i++)
            reading->people[i] = list.people[i];
        class_list_name(reading->name, path.text, &list);
        find_likely_class(reading, store);
    }
    class_list_finish(&list);
    return status != LIST_REFUSED;
}

static void on_read(const void *self, void *state, struct context *context)
{
    (void)context;
    *(struct preview *)state = (struct preview){((const struct reading_errand *)self)->reading};
}

static void read_with(struct context *context, struct list_choices choices,
                      const struct screen *on_failure)
{
    struct reading_errand errand = {{{.done = on_read, .on_failure = on_failure}, read_list},
                                    .choices = choices};
    memcpy(errand.file, context->desk.file, sizeof errand.file);
    stick_errand_await(context, &errand.stick, sizeof errand);
}

static void enter(void *state, struct context *context)
{
    (void)state;
    context->desk.class_name[0] = '\0';
    context->desk.wants_new_class = false;
    read_with(context, LIST_ALL_GUESSED, &files_screen);
}

struct target preview_target(const struct preview *preview, const struct context *context)
{
    const struct desk *desk = &context->desk;
    const struct roster *roster = &context->school.roster;
    struct target target;
    const char *name = desk->class_name[0] ? desk->class_name : preview->reading.likely_class;
    snprintf(target.name, sizeof target.name, "%s",
             name[0] && !desk->wants_new_class ? name : preview->reading.name);
    for (int copy = 2; desk->wants_new_class && roster_class_named(roster, target.name); copy++) {
        struct phrase stem = phrase_of("%s", preview->reading.name);
        while (strlen(stem.text) > NAME_LIMIT - sizeof " (99)")
            utf8_drop_last(stem.text);
        phrase_append(&stem, " (%d)", copy);
        snprintf(target.name, sizeof target.name, "%.*s", NAME_LIMIT, stem.text);
    }
    target.existing = roster_class_named(roster, target.name);
    return target;
}

struct importing {
    struct errand errand;
    struct target target;
    struct person people[CLASS_SIZE_MAX];
    int count;
    int64_t class_id;
};

static bool import(void *self, struct store *store, struct message *message)
{
    struct importing *importing = self;
    return classes_import(store, importing->target.name, importing->people, importing->count,
                          &importing->class_id, message);
}

static void on_imported(const void *self, void *state, struct context *context)
{
    (void)state;
    const struct importing *importing = self;
    notice_tell(context,
                &(struct message){STRING_IMPORTED, phrase_of("%s", importing->target.name),
                                  phrase_of_int(importing->count)},
                &stick_screen);
}

static void start_import(const struct preview *preview, struct context *context)
{
    struct importing importing = {{{import, .wants_roster = true}, on_imported},
                                  preview_target(preview, context),
                                  .count = preview->reading.list.count};
    memcpy(importing.people, preview->reading.people, sizeof importing.people);
    errand_await(context, &importing.errand, sizeof importing);
}

/* Another sheet or encoding has other columns, so those are guessed again. */
static struct list_choices corrected(const struct class_list *list, int verb)
{
    struct list_choices choices = verb == VERB_SOURCE ? LIST_ALL_GUESSED : list->choices;
    int *column = verb == VERB_NUMBER_COLUMN ? &choices.number_column
                  : verb == VERB_NAME_COLUMN ? &choices.name_column
                                             : &choices.name_rest_column;
    if (verb != VERB_SOURCE)
        *column = *column + 1 < list->column_count ? *column + 1 : NO_COLUMN;
    else if (list->sheet_count > 0)
        choices.sheet = (list->choices.sheet + 1) % list->sheet_count;
    else
        choices.encoding = (list->choices.encoding + 1) % ENCODING_COUNT;
    return choices;
}

static void act(void *state, struct context *context, struct press press)
{
    struct preview *preview = state;
    if (press.verb == VERB_LIST_BACK) {
        context_go_back(context, &files_screen);
    } else if (press.verb == VERB_LIST_PAGE) {
        preview->page = press.argument;
    } else if (press.verb == VERB_TARGET) {
        context->desk.purpose = CLASS_TO_IMPORT_INTO;
        context_go(context, &classes_screen);
    } else if (press.verb == VERB_IMPORT) {
        start_import(preview, context);
    } else {
        read_with(context, corrected(&preview->reading.list, press.verb), NULL);
    }
}

const struct screen preview_screen = {.name = "preview",
                                      .state_size = sizeof(struct preview),
                                      .locks = true,
                                      .enter = enter,
                                      .describe = preview_describe,
                                      .act = act};
