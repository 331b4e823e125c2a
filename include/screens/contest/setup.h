/* What the set-up of a contest shares with the teacher's screens above it. */
#pragma once

#include "jobs/contest.h"
#include "screens/context.h"

/* The results are those of when the set-up was opened, or of the latest change. */
const struct results *contest_results(const struct context *context);
/* Awaits the change, takes in its results, and closes a question that is on top. The pupil is
 * NOBODY except for a grant. */
void contest_change(struct context *context, enum contest_change change, int64_t pupil);
