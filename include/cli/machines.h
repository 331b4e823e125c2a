/* What the game asks of the machine that it runs on, either real or simulated. */
#pragma once

#include "cli/options.h"
#include "jobs/environment.h"
#include "platform/privileged.h"

struct machine_parts {
    bool is_real;
    const char *stick_folder;      /* stands in for the stick, even on a real machine; or NULL */
    const char *doctor;            /* stands in for this program, as the doctor; or NULL */
    const struct options *options; /* whose settings the doctor checks, or NULL */
    struct stick stick;
};

/* A machine that is not real has no stick but `stick_folder`, has no log, and never switches off.
 */
struct machine machine_of_parts(struct machine_parts *parts);
