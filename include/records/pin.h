/* The teacher's PIN, kept only as a hash, in a file of its own so that it outlasts a damaged
 * database. Hashing and the file both take time: neither belongs on the touch loop. */
#pragma once

#include <stdint.h>

#include "base/error.h"

enum { HASH_CAPACITY = 128 };

/* Zeroed, there is no PIN. */
struct pin {
    char hash[HASH_CAPACITY];
    char given_hash[HASH_CAPACITY]; /* of the `pin` setting, when it was last seen */
    int wrong_tries;                /* since the last right one */
};

/* The folder may be empty, for none. `given` is the `pin` setting, or empty. One that has not been
 * seen before becomes the PIN, which is how a forgotten PIN is reset. */
struct pin pin_read(const char *folder, const char *given);
bool pin_write(const struct pin *pin, const char *folder, struct error *error);

bool pin_is_set(const struct pin *pin);
/* False, with the PIN as it was, when it cannot be hashed. */
bool pin_set(struct pin *pin, const char *digits);
/* Counts a wrong one. */
bool pin_try(struct pin *pin, const char *digits);
/* How long after the latest wrong try the next must wait. */
int64_t pin_delay(const struct pin *pin);
