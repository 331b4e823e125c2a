/* The stick and the power switch, real or stood in for. */
#pragma once

#include "jobs/environment.h"
#include "platform/privileged.h"

struct machine_parts {
    bool is_real;
    const char *stick_folder; /* stands in for the stick, even on a real machine; or NULL */
    struct stick stick;
};

/* A machine that is not real has no stick but that folder, and never switches anything off. */
struct machine machine_of_parts(struct machine_parts *parts);
