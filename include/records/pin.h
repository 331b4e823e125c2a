/* The teacher's PIN, kept only as a hash, in a file of its own so that it outlasts a damaged
 * database. Hashing and the file both take time: neither belongs on the touch loop. */
#pragma once

#include <stdint.h>

#include "base/error.h"

enum { HASH_CAPACITY = 128 };

/* Zeroed, there is no PIN. */
struct lock {
    char hash[HASH_CAPACITY];
    char given_hash[HASH_CAPACITY]; /* of the `pin` setting, when it was last seen */
    int wrong_tries;                /* since the last right one */
};

/* The folder may be empty, for none. `given` is the `pin` setting, or empty. One that has not been
 * seen before becomes the PIN, which is how a forgotten PIN is reset. */
struct lock lock_load(const char *folder, const char *given);
bool lock_save(const struct lock *lock, const char *folder, struct error *error);

bool lock_has_pin(const struct lock *lock);
/* False, with the PIN as it was, when it cannot be hashed. */
bool lock_set(struct lock *lock, const char *pin);
/* Counts a wrong one. */
bool lock_try(struct lock *lock, const char *pin);
/* How long after the latest wrong try the next must wait. */
int64_t lock_delay(const struct lock *lock);
