#include "screens/errand.h"

#include "base/log.h"
#include "screens/screen.h"
#include "screens/teacher/notice.h"
#include "screens/teacher/pin.h"

static const struct task *submit(struct context *context, struct errand *errand, size_t size)
{
    errand->surroundings = &context->surroundings;
    return office_submit(context->school.office, &errand->task, size);
}

/* Once for each run of failures, so that a full disk does not fill the journal too. */
static void log_failure(struct school *school, const char *text)
{
    if (!school->failing)
        log_warning("not saved: %s", text);
    school->failing = true;
}

void errand_send(struct context *context, struct errand *errand, size_t size)
{
    if (!submit(context, errand, size))
        log_failure(&context->school, "the disk does not answer");
}

void errand_await(struct context *context, struct errand *errand, size_t size)
{
    errand->is_awaited = true;
    context->awaited =
        (struct awaited){submit(context, errand, size), context->now, errand->uses_stick};
    if (!context->awaited.task)
        notice_warn(context, &(struct trouble){.words = STRING_NO_MEMORY}, errand->on_trouble);
}

void errand_refresh_roll(struct context *context)
{
    struct task task = {.wants_roll = true};
    office_submit(context->school.office, &task, sizeof task);
}

static void finish(struct context *context, const struct errand *errand, void *state)
{
    const struct task *task = &errand->task;
    bool awaited = task == context->awaited.task;
    if (awaited)
        context->awaited.task = NULL;
    if (task->succeeded)
        context->school.failing = false;
    else if (!awaited)
        log_failure(&context->school, trouble_told(&task->trouble, LANGUAGE_ENGLISH).text);

    if (awaited && !task->succeeded)
        notice_warn(context, &task->trouble, errand->on_trouble);
    else if (errand->done && (awaited || !errand->is_awaited))
        errand->done(errand, awaited ? state : NULL, context);
}

/* What the office has not yet saved, or could not, is only in the older roll. */
static void take_roll(struct school *school, struct task *task)
{
    struct roll older = school->roll;
    school->roll = *task->roll;
    *task->roll = older;
    school->roll_epoch++;
    if (!task->ids_are_void)
        roll_carry_progress(&school->roll, &older);
}

/* A restore from a shell has brought other pupils and another PIN. */
static void send_everybody_home(struct context *context)
{
    const struct screen *screen = context->current;
    if (context_has_pupil_signed_in(context) || (screen && screen->locks && screen != &pin_screen))
        context_go(context, &home_screen);
}

bool errand_collect(struct context *context, void *state)
{
    struct school *school = &context->school;
    struct task *task = office_collect(school->office);
    if (!task)
        return false;
    school->health = task->health;
    school->repair_is_told &= !task->roll_was_changed;
    if (task->roll)
        take_roll(school, task);
    if (task->run)
        finish(context, (const struct errand *)task, state);
    if (task->ids_are_void) {
        pin_load(context);
        if (!task->run || !((const struct errand *)task)->restores)
            send_everybody_home(context);
    }
    task_destroy(task);
    return true;
}
