/* Shows a class list before it is imported, so that the teacher can correct how it is read. */
#include <stdlib.h>
#include <string.h>

#include "jobs/import.h"
#include "screens/await.h"
#include "screens/screens.h"
#include "screens/teacher/notice.h"
#include "screens/teacher/stick/preview_view.h"

static void plan(struct preview *preview, const struct roster *roster)
{
    preview->targets.count = 0;
    for (int class = 0; class < preview->reading.list.class_count; class ++) {
        if (preview->ticked[class])
            preview->targets.parts[preview->targets.count++] = (struct part){class};
    }
    if (preview->targets.count == 0)
        preview->targets.parts[preview->targets.count++] = (struct part){WHOLE_LIST};
    targets_choose(&preview->targets, &preview->reading.list, preview->reading.name, roster);
}

static void on_read(struct context *context, const void *job)
{
    struct preview *preview = navigator_state(context, &preview_screen);
    const struct list_reading *reading = job;
    for (int class = 0; class < LIST_CLASS_MAX; class ++) {
        if (strcmp(reading->list.classes[class].name, preview->reading.list.classes[class].name) !=
            0) {
            preview->ticked[class] = false;
            preview->targets.wishes[class + 1] = (struct wish){0};
        }
    }
    preview->reading = *reading;
    preview->reading.list.people = preview->reading.people;
    preview->page = 0;
    plan(preview, &context->school.roster);
}

void preview_open(struct context *context, const char *file)
{
    navigator_push(context, &preview_screen);
    struct list_reading reading = job_read_list(file, LIST_ALL_GUESSED);
    await_contents(context, &reading.stick.job, sizeof reading, on_read);
}

static void take_target(struct context *context, const struct school_class *chosen)
{
    struct preview *preview = navigator_state(context, &preview_screen);
    struct wish *wish = &preview->targets.wishes[preview->targets.parts[preview->aiming].class + 1];
    snprintf(wish->class_name, sizeof wish->class_name, "%s", chosen ? chosen->name : "");
    wish->wants_new_class = !chosen;
    navigator_pop(context);
}

static void on_imported(struct context *context, const void *job)
{
    const struct import *import = job;
    int pupils = 0;
    for (int i = 0; i < import->count; i++)
        pupils += import->classes[i].count;
    navigator_pop_to(context, &stick_screen);
    bool is_one = import->count == 1;
    notice_tell(context,
                &(struct message){is_one ? STRING_IMPORTED : STRING_IMPORTED_CLASSES,
                                  is_one ? import->classes[0].name : phrase_of_int(import->count),
                                  phrase_of_int(pupils)});
}

static void start_import(const struct preview *preview, struct context *context)
{
    struct import *import = job_import(preview->targets.count);
    if (!import) {
        notice_warn(context, &(struct message){.words = STRING_NO_MEMORY});
        return;
    }
    for (int i = 0; i < import->count; i++) {
        struct class_import *class = &import->classes[i];
        class->name = preview->targets.parts[i].target;
        class->count = class_list_people(&preview->reading.list, preview->targets.parts[i].class,
                                         class->people);
    }
    await_job(context, &import->job, import_size(import->count), on_imported);
    free(import);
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
    preview->passage = 0;
    if (action.verb == VERB_LIST_BACK) {
        navigator_pop(context);
    } else if (action.verb == VERB_LIST_PAGE) {
        preview->page = action.argument;
    } else if (action.verb == VERB_MORE) {
        preview->passage = action.argument;
    } else if (action.verb == VERB_TARGET) {
        preview->aiming = action.argument;
        classes_open(context, CLASS_TO_IMPORT_INTO, take_target);
    } else if (action.verb == VERB_BY_CLASS) {
        preview->page = 0;
        grade_open(context, &preview->reading.list, preview->ticked);
    } else if (action.verb == VERB_IMPORT) {
        start_import(preview, context);
    } else {
        struct list_reading reading = job_read_list(preview->reading.stick.file,
                                                    corrected(&preview->reading.list, action.verb));
        await_job(context, &reading.stick.job, sizeof reading, on_read);
    }
}

static void resume(void *state, struct context *context, int64_t away)
{
    (void)away;
    plan(state, &context->school.roster);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    preview_describe(page, state, &context->school.roster);
}

const struct screen preview_screen = {.name = "preview",
                                      .state_size = sizeof(struct preview),
                                      .locks = true,
                                      .resume = resume,
                                      .describe = describe,
                                      .act = act};
