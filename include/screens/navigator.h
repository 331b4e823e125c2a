/* The stack of screens, with the home screen at the bottom. Only the screen on top is shown.
 *
 * Each screen has one state, which is allocated at the start. So a screen is on the stack at most
 * once, and a pointer to its state stays good after it is popped. */
#pragma once

#include "screens/screen.h"

enum { SCREEN_MAX = 64 };

/* `screens` ends in NULL. Returns NULL without memory. */
struct navigator *navigator_create(const struct screen *const *screens);
void navigator_destroy(struct navigator *navigator);

/* These functions change the stack at once, and drop the result of an awaited job. Pushing returns
 * the screen's state, zeroed, for its opener to fill. If the screen was on the stack already, it
 * starts afresh in that place, and the screens above it are popped. */
void *navigator_push(struct context *context, const struct screen *screen);
void navigator_pop(struct context *context);
/* The screen must be on the stack. */
void navigator_pop_to(struct context *context, const struct screen *screen);
void navigator_go_home(struct context *context);

/* Returns NULL until the first screen is pushed. */
const struct screen *navigator_top(const struct context *context);
bool navigator_holds(const struct context *context, const struct screen *screen);
/* Returns whether any screen on the stack is one that locks. */
bool navigator_is_unlocked(const struct context *context);
void *navigator_state(const struct context *context, const struct screen *screen);

/* Resumes a screen that has come back to the top, and lets it do what has fallen due, until the
 * stack is at rest. Returns whether the stack has changed since the last call. */
bool navigator_follow(struct context *context);
