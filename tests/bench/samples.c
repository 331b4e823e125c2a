#include "samples.h"

#include <assert.h>
#include <stdlib.h>
#include <time.h>

double cpu_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

void samples_add(struct samples *samples, double span)
{
    assert(samples->count < SAMPLE_CAPACITY);
    samples->all[samples->count++] = span;
}

static int compare(const void *a, const void *b)
{
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

double samples_median(struct samples *samples)
{
    qsort(samples->all, (size_t)samples->count, sizeof *samples->all, compare);
    return samples->count ? samples->all[samples->count / 2] : 0;
}
