/* Starts threads that block every signal but those of their own faults. The main loop reads signals
 * from a descriptor, which gets a signal only if every thread blocks it. */
#pragma once

#include <pthread.h>

/* Returns 0, or an errno value. */
int thread_start(pthread_t *thread, void *(*run)(void *data), void *data);
