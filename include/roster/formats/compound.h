/* The streams of a compound file, which is what holds an xls, a doc, or any Office file that has a
 * password. FreeXL reads one too, but does not give its streams out. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct span {
    const uint8_t *bytes;
    size_t length;
};

/* A little-endian number of 1 to 4 bytes, in which whatever lies past the end is 0. */
uint32_t span_number(struct span span, size_t at, int size);
/* As much of it as there is. */
struct span span_part(struct span span, size_t at, size_t length);

bool compound_has(struct span file, const char *name);
/* For the caller to free. Its bytes are NULL if it is missing or cut short. */
struct span compound_stream(struct span file, const char *name);
