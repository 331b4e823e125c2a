/* A small random source that is a value: one seed gives one sequence on every machine. */
#pragma once

#include <stdint.h>

struct random {
    uint64_t state;
};

struct random random_from_seed(uint64_t seed);
/* Returns a number from 0 to bound - 1, each equally likely. The bound must be positive. */
int random_below(struct random *random, int bound);
