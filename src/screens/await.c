#include "screens/await.h"

#include "screens/players.h"
#include "screens/screens.h"
#include "screens/teacher/notice.h"

static void fail(struct context *context, const struct message *message)
{
    if (context->awaited.closes_on_failure)
        navigator_pop(context);
    notice_warn(context, message);
}

static void start(struct context *context, struct job *job, size_t size, job_done *done,
                  bool closes_on_failure)
{
    context->awaited = (struct awaited){school_submit(&context->school, job, size), done,
                                        closes_on_failure, job->run_on_stick != NULL, context->now};
    if (!context->awaited.job)
        fail(context, &(struct message){.words = STRING_NO_MEMORY});
}

void await_job(struct context *context, struct job *job, size_t size, job_done *done)
{
    start(context, job, size, done, false);
}

void await_contents(struct context *context, struct job *job, size_t size, job_done *done)
{
    start(context, job, size, done, true);
}

void await_give_up(struct context *context)
{
    if (context->now >= context->awaited.since + STICK_PATIENCE &&
        worker_abandon(context->school.worker, context->awaited.job)) {
        fail(context, &(struct message){.words = STRING_STICK_NO_ANSWER});
    }
}

bool await_collect(struct context *context)
{
    struct job *job = school_collect(&context->school, context->awaited.job);
    if (!job)
        return false;
    bool is_awaited = job == context->awaited.job;
    const struct screen *top = navigator_top(context);
    /* A restore from a shell has brought other pupils and another PIN. The teacher's own restore,
     * from the stick, is expected. */
    bool must_leave =
        job->was_replaced && !(is_awaited && job->run_on_stick && job->wants_roster) &&
        (players_have_a_pupil(context) || (navigator_is_unlocked(context) && top != &pin_screen));
    if (is_awaited) {
        context->awaited.job = NULL;
        if (!job->succeeded)
            fail(context, &job->message);
        else if (context->awaited.done)
            context->awaited.done(context, job);
    }
    if (must_leave) {
        players_sign_out(context);
        navigator_go_home(context);
    }
    job_destroy(job);
    return true;
}
