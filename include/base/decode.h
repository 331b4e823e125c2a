/* Turns the bytes of a text file into UTF-8 with '\n' ending its lines. A byte-order mark is
 * dropped, and so are zeros, which a power cut can leave. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct decoded {
    char *text;    /* for the caller to free; NULL for lack of memory or of a converter */
    size_t faults; /* bad bytes or UTF-16 units; each became '?', and spoils only its line */
    size_t zeros;  /* zero bytes that were dropped, not counting any at the end */
};

/* The encoding is named as iconv names it. */
struct decoded decode(const char *encoding, const char *bytes, size_t length);
bool decode_knows(const char *encoding);
