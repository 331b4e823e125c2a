/* Work that a screen hands to the office's thread, and what happens when it comes back. A struct
 * that begins with a struct errand holds its arguments and results, and is sent by value. */
#pragma once

#include "jobs/worker.h"
#include "screens/context.h"

struct errand {
    struct job task;
    /* May be NULL. Back on the touch loop: for an awaited errand only if it succeeded, and with the
     * state of the screen that sent it. */
    void (*done)(const void *self, void *state, struct context *context);
    /* Where an awaited errand's trouble leads once it has been read; NULL for the same screen. */
    const struct screen *on_failure;
    bool uses_stick;
    bool restores; /* so its screen expects other pupils afterwards */

    /* Filled in by sending. */
    const struct environment *environment;
    bool is_awaited;
};

/* Play goes on meanwhile, and a failure is only logged. */
void errand_send(struct context *context, struct errand *errand, size_t size);
/* The screen takes no press until it is back. If the screen is left first, its result is dropped.
 */
void errand_await(struct context *context, struct errand *errand, size_t size);
/* Reads the roll again, since a command from a shell may have changed it. */
void errand_refresh_roster(struct context *context);

/* Takes in one errand that has come back. False when there is none. */
bool errand_collect(struct context *context, void *state);
