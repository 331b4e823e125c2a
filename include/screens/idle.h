/* What the app does by itself, going by whether anybody is there: it signs out, ends turns, locks,
 * goes home, dims and sleeps, and opens the screen set-up after a long hold. */
#pragma once

#include "screens/overlays.h"
#include "screens/screen.h"
#include "ui/attention.h"

struct idle {
    struct attention attention;
    int64_t first_picture;
    int64_t woken;     /* when the fingers that are waking it landed, or LONG_AGO */
    int64_t went_home; /* when it last went home for want of use */
};

struct idle idle_start(int64_t now);

/* Goes home, ends a turn or opens the set-up, if that has fallen due. */
void idle_advance(struct idle *idle, struct context *context);
/* Returns whether this input only wakes the screen, and so must press nothing; several fingers may
 * do that together. Call it after attention_follow, with the wakefulness from before the input. */
bool idle_swallows(struct idle *idle, enum wakefulness before, int64_t time);
enum wakefulness idle_wakefulness(const struct idle *idle, const struct context *context);
/* Returns the last stretch before idling signs a pupil out. */
struct warning idle_warning(const struct idle *idle, const struct context *context);

/* Adds the hold's countdown, and asks to be woken for whatever is next. */
void idle_describe(const struct idle *idle, const struct context *context, struct page *page);
