/* Maps the keys of one keyboard or presenter's remote, by their places on a US keyboard. */
#pragma once

#include "base/input.h"

/* A zeroed struct means that no key is held. */
struct keys {
    bool left_shift, right_shift;
};

/* Takes an evdev code going down or up. Returns true and sets *key for a keystroke. A release is
 * not a keystroke, nor is Shift by itself. */
bool keys_follow(struct keys *keys, uint32_t code, bool down, enum key *key);
