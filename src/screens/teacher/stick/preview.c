/* Shows a class list before it is imported, so that the teacher can correct how it is read. */
#include <string.h>

#include "base/utf8.h"
#include "jobs/edit.h"
#include "records/list_match.h"
#include "screens/await.h"
#include "screens/screens.h"
#include "screens/teacher/notice.h"
#include "screens/teacher/stick/preview_view.h"

static void on_read(struct context *context, const void *job)
{
    struct preview *preview = navigator_state(context, &preview_screen);
    preview->reading = *(const struct list_reading *)job;
    preview->page = 0;
    /* The class or its file may have been renamed since the last import. */
    const struct school_class *likely =
        list_match_likely_class(&context->school.roster, preview->reading.people,
                                min_int(preview->reading.list.count, CLASS_SIZE_MAX));
    snprintf(preview->likely_class, sizeof preview->likely_class, "%s", likely ? likely->name : "");
}

void preview_open(struct context *context, const char *file)
{
    navigator_push(context, &preview_screen);
    struct list_reading reading = job_read_list(file, LIST_ALL_GUESSED);
    await_contents(context, &reading.stick.job, sizeof reading, on_read);
}

static struct target target_of(const struct preview *preview, const struct roster *roster)
{
    struct target target;
    const char *name = preview->class_name[0] ? preview->class_name : preview->likely_class;
    snprintf(target.name, sizeof target.name, "%s",
             name[0] && !preview->wants_new_class ? name : preview->reading.name);
    for (int copy = 2; preview->wants_new_class && roster_class_named(roster, target.name);
         copy++) {
        struct phrase stem = phrase_of("%s", preview->reading.name);
        while (strlen(stem.text) > NAME_LIMIT - sizeof " (99)")
            utf8_drop_last(stem.text);
        phrase_append(&stem, " (%d)", copy);
        snprintf(target.name, sizeof target.name, "%.*s", NAME_LIMIT, stem.text);
    }
    target.existing = roster_class_named(roster, target.name);
    return target;
}

static void take_target(struct context *context, const struct school_class *chosen)
{
    struct preview *preview = navigator_state(context, &preview_screen);
    snprintf(preview->class_name, sizeof preview->class_name, "%s", chosen ? chosen->name : "");
    preview->wants_new_class = !chosen;
    navigator_pop(context);
}

static void on_imported(struct context *context, const void *job)
{
    const struct edit *edit = job;
    navigator_pop_to(context, &stick_screen);
    notice_tell(context, &(struct message){STRING_IMPORTED, phrase_of("%s", edit->name),
                                           phrase_of_int(edit->count)});
}

static void start_import(const struct preview *preview, struct context *context)
{
    struct edit edit =
        job_edit(EDIT_IMPORT, NOBODY, target_of(preview, &context->school.roster).name);
    edit.count = preview->reading.list.count;
    memcpy(edit.people, preview->reading.people, sizeof edit.people);
    await_job(context, &edit.job, sizeof edit, on_imported);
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

static void act(void *state, struct context *context, struct action action)
{
    struct preview *preview = state;
    if (action.verb == VERB_LIST_BACK) {
        navigator_pop(context);
    } else if (action.verb == VERB_LIST_PAGE) {
        preview->page = action.argument;
    } else if (action.verb == VERB_TARGET) {
        classes_open(context, CLASS_TO_IMPORT_INTO, take_target);
    } else if (action.verb == VERB_IMPORT) {
        start_import(preview, context);
    } else {
        struct list_reading reading = job_read_list(preview->reading.stick.file,
                                                    corrected(&preview->reading.list, action.verb));
        await_job(context, &reading.stick.job, sizeof reading, on_read);
    }
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    struct target target = target_of(state, &context->school.roster);
    preview_describe(page, state, &target);
}

const struct screen preview_screen = {.name = "preview",
                                      .state_size = sizeof(struct preview),
                                      .locks = true,
                                      .describe = describe,
                                      .act = act};
