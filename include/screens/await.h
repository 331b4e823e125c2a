/* Lets the screen on top wait for a job. It takes no press meanwhile, and if it is left first, the
 * result is dropped. A job that fails opens a notice. One that succeeds is passed to `done`, if
 * that is not NULL. */
#pragma once

#include "screens/context.h"

typedef void job_done(struct context *context, const void *job);

/* `size` is that of the whole struct which begins with the job. */
void await_job(struct context *context, struct job *job, size_t size, job_done *done);
/* The screen has nothing to show without this job, so a failure also closes it. */
void await_contents(struct context *context, struct job *job, size_t size, job_done *done);

/* Stops waiting for a stick that has had STICK_PATIENCE, and tells the teacher so. */
void await_give_up(struct context *context);

/* Takes in one job that the worker has finished, awaited or not. Returns false if there is none. */
bool await_collect(struct context *context);
