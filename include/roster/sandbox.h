/* Does a piece of work in a short-lived process, so that whatever it does, the caller goes on. The
 * process keeps no descriptor but standard error, dumps no core, and dies with the calling thread.
 * Any thread may call. */
#pragma once

#include <stddef.h>

struct confined_work {
    void (*run)(const void *question, void *answer);
    const void *question;
    size_t answer_size;
    int megabytes; /* beyond what the caller has */
    int milliseconds;
};

enum confined_end {
    CONFINED_ANSWERED,
    CONFINED_NOT_STARTED, /* errno says why */
    CONFINED_CRASHED,
    CONFINED_TOO_SLOW,
    CONFINED_TOO_HUNGRY,
};

/* The answer comes from a process that may have been corrupted, so check it. */
enum confined_end confined_run(const struct confined_work *work, void *answer);

/* For the work, which therefore never has to unwind for lack of memory. `confined_need` returns
 * what it is given, unless that is NULL. */
_Noreturn void confined_starve(void);
void *confined_need(void *memory) __attribute__((returns_nonnull));
