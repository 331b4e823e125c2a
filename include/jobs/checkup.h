/* The job that finds what `make24 doctor` would, for a device that has no shell. */
#pragma once

#include "jobs/worker.h"

enum { CHECKUP_LINE_MAX = 96 };
enum checkup_verdict { CHECKUP_FINE, CHECKUP_FAULT, CHECKUP_CURE };

struct checkup_line {
    enum checkup_verdict verdict;
    enum string subject;
    char text[256]; /* in English */
};

/* The faults come first, each followed by its cure. */
struct findings {
    int count, faults;
    struct checkup_line lines[CHECKUP_LINE_MAX];
};

struct checkup_job {
    struct job job;
    struct findings findings;
};

struct checkup_job job_check_up(void);

/* Returns the version, the doctor's words and perhaps the log, for the caller to free. */
char *checkup_text(const struct environment *environment, bool with_log, struct message *message);
