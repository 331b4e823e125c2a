/* The job that gives the device a name. It brings the new roster back, which has that name. */
#pragma once

#include "jobs/worker.h"

struct naming {
    struct job job;
    char name[NAME_LIMIT + 1];
};

/* An empty name gives the device back the one that it began with. */
struct naming job_name_device(const char *name);
