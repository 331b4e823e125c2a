/* How any of the teacher's screens saves something on the stick. */
#pragma once

#include "jobs/stick_write.h"
#include "screens/context.h"

/* Awaits the job, and opens a notice that says how it went. If it succeeds, a list of classes that
 * is on top has served its purpose, and is closed. */
void export_to_stick(struct context *context, struct export_job job);
