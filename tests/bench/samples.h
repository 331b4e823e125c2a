/* Spans of this thread's CPU time, in microseconds, and their median. */
#pragma once

enum { SAMPLE_CAPACITY = 1024 };

struct samples {
    int count;
    double all[SAMPLE_CAPACITY];
};

double cpu_time(void);

void samples_add(struct samples *samples, double span);
/* Returns 0 when there are no samples. */
double samples_median(struct samples *samples);
