/* Tries a PIN, or sets a new one. Hashing is slow, so it is done on the worker's thread. */
#pragma once

#include "jobs/school.h"

struct pin_job {
    struct job job;
    struct pin pin;
    bool is_new;
    char digits[PIN_MOST + 1];
    bool opens, saved; /* the results */
};

struct pin_job job_enter_pin(const struct school *school, const char *digits, bool is_new);
