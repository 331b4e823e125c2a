/* The screens of a contest. */
#pragma once

#include "screens/navigator.h"

struct contest_entry;

extern const struct screen contest_screen, contest_done_screen, contest_setup_screen,
    standings_screen, finalists_screen, prizes_screen;

/* Opens the contest for whoever has just signed in. */
void contest_open(struct context *context);

/* A pupil may think for the whole of an attempt without a touch, so idling leaves neither of their
 * screens. This is when one that is opened now goes home by itself, unless an attempt is running.
 */
int64_t contest_leaves_at(const struct context *context);

enum contest_ending { ENDED_EARLIER, ENDED_BY_HANDS, ENDED_BY_CLOCK };
/* Shows the result of whoever is playing. */
void contest_done_open(struct context *context, const struct contest_entry *entry,
                       enum contest_ending ending);

/* Opens the teacher's side. */
void contest_setup_open(struct context *context);
/* These three screens belong above the set-up. */
void standings_open(struct context *context);
void finalists_open(struct context *context);
void prizes_open(struct context *context);
