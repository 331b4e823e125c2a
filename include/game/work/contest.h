/* A contest's terms, as a value. A zeroed contest stands for none. */
#pragma once

#include <stdint.h>

#include "game/rules.h"

struct contest {
    int64_t id;
    struct rules rules;
    int hands, seconds;
    bool is_open;
};
