/* Keeps the teacher's PIN as a hash, in a file of its own so that it outlasts a damaged database.
 * Hashing and writing the file both take time, so neither belongs on the touch loop. */
#pragma once

#include <stdint.h>

#include "base/error.h"

enum { HASH_CAPACITY = 128 };

/* A zeroed struct means that no PIN is set. */
struct pin {
    char hash[HASH_CAPACITY];
    char given_hash[HASH_CAPACITY]; /* of the `pin` setting, when it was last seen */
    int wrong_tries;                /* since the last right one */
};

/* `folder` is "" if there is none. `given` is the `pin` setting, or "". A value of that setting
 * which has not been seen before becomes the PIN, which is how a forgotten PIN is reset. */
struct pin pin_read(const char *folder, const char *given);
bool pin_write(const struct pin *pin, const char *folder, struct error *error);

bool pin_is_set(const struct pin *pin);
/* Empty digits remove the PIN. Returns false, and keeps the old PIN, if hashing fails. */
bool pin_set(struct pin *pin, const char *digits);
/* Returns whether the digits are right, and counts the try if they are wrong. */
bool pin_try(struct pin *pin, const char *digits);
/* Returns how long the next try must wait after the latest wrong try. */
int64_t pin_delay(const struct pin *pin);
