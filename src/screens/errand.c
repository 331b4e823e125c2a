#include "screens/errand.h"

#include "base/log.h"
#include "screens/screen.h"
#include "screens/teacher/notice.h"
#include "screens/teacher/pin.h"

static const struct job *submit(struct context *context, struct errand *errand, size_t size)
{
    errand->environment = &context->environment;
    return worker_submit(context->school.worker, &errand->task, size);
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
        notice_warn(context, &(struct message){.words = STRING_NO_MEMORY}, errand->on_failure);
}

void errand_refresh_roster(struct context *context)
{
    struct job task = {.wants_roster = true};
    worker_submit(context->school.worker, &task, sizeof task);
}

static void finish(struct context *context, const struct errand *errand, void *state)
{
    const struct job *task = &errand->task;
    bool awaited = task == context->awaited.task;
    if (awaited)
        context->awaited.task = NULL;
    if (task->succeeded)
        context->school.failing = false;
    else if (!awaited)
        log_failure(&context->school, message_text(&task->message, LANGUAGE_ENGLISH).text);

    if (awaited && !task->succeeded)
        notice_warn(context, &task->message, errand->on_failure);
    else if (errand->done && (awaited || !errand->is_awaited))
        errand->done(errand, awaited ? state : NULL, context);
}

/* What the office has not yet saved, or could not, is only in the older roll. */
static void take_roster(struct school *school, struct job *task)
{
    struct roster older = school->roster;
    school->roster = *task->roster;
    *task->roster = older;
    school->roster_epoch++;
    if (!task->ids_are_void)
        roster_carry_progress(&school->roster, &older);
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
    struct job *task = worker_collect(school->worker);
    if (!task)
        return false;
    school->health = task->health;
    school->repair_is_told &= !task->roster_was_changed;
    if (task->roster)
        take_roster(school, task);
    if (task->run)
        finish(context, (const struct errand *)task, state);
    if (task->ids_are_void) {
        pin_load(context);
        if (!task->run || !((const struct errand *)task)->restores)
            send_everybody_home(context);
    }
    job_destroy(task);
    return true;
}
