/* Runs a function in a short-lived process, so that the caller survives whatever it does. The
 * process keeps no descriptor but standard error, dumps no core, and dies with the calling thread.
 * Any thread may call. */
#pragma once

#include <stddef.h>

struct sandbox_call {
    void (*run)(const void *input, void *result);
    const void *input;
    size_t result_size;
    int megabytes; /* memory allowed on top of the caller's */
    int milliseconds;
};

enum sandbox_status {
    SANDBOX_DONE,
    SANDBOX_NOT_STARTED, /* errno says why */
    SANDBOX_CRASHED,
    SANDBOX_TIMED_OUT,
    SANDBOX_OUT_OF_MEMORY,
};

/* The result comes from a process that may have been corrupted, so the caller must check it. */
enum sandbox_status sandbox_run(const struct sandbox_call *call, void *result);

/* Code in the sandbox ends its process when memory runs out, and so never has to unwind.
 * `must_allocate` returns its argument, or ends the process if the argument is NULL. */
_Noreturn void sandbox_out_of_memory(void);
void *must_allocate(void *memory) __attribute__((returns_nonnull));
