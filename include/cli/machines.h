/* The USB stick and the power switch, either real or simulated. */
#pragma once

#include "jobs/environment.h"
#include "platform/privileged.h"

struct machine_parts {
    bool is_real;
    const char *stick_folder; /* stands in for the stick, even on a real machine; or NULL */
    struct stick stick;
};

/* A machine that is not real has no stick but `stick_folder`, and never switches off. */
struct machine machine_of_parts(struct machine_parts *parts);
