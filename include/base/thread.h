/* Starts threads that take no signal, but for their own faults. The main loop reads signals from a
 * descriptor, which gets only those that every thread blocks. */
#pragma once

#include <pthread.h>

/* 0, or an errno value. */
int thread_start(pthread_t *thread, void *(*run)(void *data), void *data);
