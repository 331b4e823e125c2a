/* A class's tasks: how far each pupil has come, and for whom the next one is. */
#include "jobs/work.h"
#include "screens/await.h"
#include "screens/players.h"
#include "screens/screens.h"
#include "screens/teacher/notice.h"
#include "screens/work/task_view.h"
#include "ui/listing.h"
#include "ui/symbols.h"

enum { VERB_PUPIL = LIST_VERB_COUNT, VERB_REMOVE, VERB_SET };

struct tasks {
    int64_t class_id;
    int chosen_count; /* with none chosen, the buttons are for the whole class */
    int64_t chosen[CLASS_SIZE_MAX];
    int page;
};

void tasks_open(struct context *context, const struct school_class *school_class)
{
    ((struct tasks *)navigator_push(context, &tasks_screen))->class_id = school_class->id;
}

void tasks_return(struct context *context, const void *job)
{
    (void)job;
    ((struct tasks *)navigator_state(context, &tasks_screen))->chosen_count = 0;
    navigator_pop_to(context, &tasks_screen);
}

/* A repair may have taken the class away, which then shows as an empty one. */
static const struct school_class *class_of(const struct tasks *tasks, const struct context *context)
{
    static struct pupil nobody;
    static const struct school_class none = {NOBODY, .pupils = &nobody};
    const struct school_class *class = roster_class(&context->school.roster, tasks->class_id);
    return class ? class : &none;
}

/* Returns `chosen_count` for a pupil who is not chosen. */
static int place_of(const struct tasks *tasks, int64_t pupil)
{
    int place = 0;
    while (place < tasks->chosen_count && tasks->chosen[place] != pupil)
        place++;
    return place;
}

static bool is_meant(const struct tasks *tasks, const struct pupil *pupil)
{
    return tasks->chosen_count == 0 || place_of(tasks, pupil->id) < tasks->chosen_count;
}

static struct task_job job_for_chosen(const struct context *context)
{
    const struct tasks *tasks = navigator_state(context, &tasks_screen);
    const struct school_class *class = class_of(tasks, context);
    struct task_job setting = job_set_task((struct task){0});
    for (int i = 0; i < class->count; i++) {
        if (is_meant(tasks, &class->pupils[i]))
            setting.pupils[setting.count++] = class->pupils[i].id;
    }
    return setting;
}

static void remove_tasks(struct context *context)
{
    struct task_job removal = job_for_chosen(context);
    await_job(context, &removal.job, sizeof removal, tasks_return);
}

static void act(void *state, struct context *context, struct action action)
{
    struct tasks *tasks = state;
    struct task_job setting = job_for_chosen(context);
    if (action.verb == VERB_LIST_PAGE) {
        tasks->page = action.argument;
    } else if (action.verb == VERB_PUPIL) {
        int64_t id = class_of(tasks, context)->pupils[action.argument].id;
        int place = place_of(tasks, id);
        if (place < tasks->chosen_count)
            tasks->chosen[place] = tasks->chosen[--tasks->chosen_count];
        else if (place < CLASS_SIZE_MAX)
            tasks->chosen[tasks->chosen_count++] = id;
    } else if (action.verb == VERB_REMOVE) {
        notice_ask(context, &(struct message){STRING_REMOVE_TASKS_ASKED}, STRING_REMOVE_TASKS,
                   remove_tasks);
    } else if (action.verb == VERB_SET) {
        new_task_open(context, &setting);
    } else {
        navigator_pop(context);
    }
}

static void describe_pupil(struct page *page, const struct tasks *tasks, const struct pupil *pupil,
                           int place, struct rect rect)
{
    const struct task *task = &pupil->progress.task;
    struct phrase count = task_count_phrase(task);
    struct phrase note = phrase_of("%s · %s", count.text, task_phrase(page, task).text);
    page->epoch = (unsigned)pupil->id;
    tile_describe(page,
                  &(struct tile){{phrase_of("pupil%d", place).text,
                                  person_on_tile(page, &pupil->person).text,
                                  task->id ? count.text : NULL,
                                  rect,
                                  {VERB_PUPIL, place},
                                  .selected = tasks->chosen_count && is_meant(tasks, pupil)},
                                 .note = task->id ? note.text : page_string(page, STRING_NO_TASK),
                                 .fill = !task->id               ? COLOUR_PANEL
                                         : task_is_pending(task) ? 0
                                                                 : COLOUR_MINT});
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct tasks *tasks = state;
    const struct school_class *class = class_of(tasks, context);
    int set = 0;
    int finished = 0;
    bool can_remove = false;
    for (int i = 0; i < class->count; i++) {
        const struct pupil *pupil = &class->pupils[i];
        const struct task *task = &pupil->progress.task;
        set += task->id != 0;
        finished += task->id && !task_is_pending(task);
        can_remove |= task->id && is_meant(tasks, pupil);
    }
    struct rect rest = toolbar_rest(page);
    toolbar_describe_note(page, &rest,
                          page_filled(page, set ? STRING_TASKS_FINISHED : STRING_TAP_TO_CHOOSE,
                                      phrase_of_int(finished).text, phrase_of_int(set).text)
                              .text);
    struct grid grid = grid_of(page, rest, (struct size){195, 88}, class->count, tasks->page);
    for (int i = grid.first; i < grid.end; i++)
        describe_pupil(page, tasks, &class->pupils[i], i, grid_cell(&grid, i));
    page->epoch = 0;

    struct phrase whom =
        page_filled(page, tasks->chosen_count ? STRING_SET_FOR_SOME : STRING_SET_FOR_ALL,
                    phrase_of_int(tasks->chosen_count).text, NULL);
    struct toolbar toolbar = {
        class->name,
        2,
        {button_of(page, "remove", STRING_REMOVE_TASKS, SYMBOL_BIN, VERB_REMOVE),
         {{"set", whom.text, .action = {VERB_SET, 0}, .disabled = class->count == 0},
          SYMBOL_PENCIL,
          BUTTON_MAIN}},
        &grid};
    toolbar.tools[0].control.disabled = !can_remove;
    toolbar_describe(page, &toolbar);
}

const struct screen tasks_screen = {.name = "tasks",
                                    .state_size = sizeof(struct tasks),
                                    .locks = true,
                                    .describe = describe,
                                    .act = act};
