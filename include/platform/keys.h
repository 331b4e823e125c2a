/* What the keys of one keyboard or presenter's remote mean, by their places on a US keyboard. */
#pragma once

#include <stdbool.h>

#include "base/input.h"

/* Zeroed, no key is held. */
struct keys {
    bool left_shift, right_shift;
};

/* Takes an evdev code going down or up. True, with *key set, when that is a stroke: a release is
 * none, nor is Shift by itself. */
bool keys_follow(struct keys *keys, uint32_t code, bool down, enum key *key);
