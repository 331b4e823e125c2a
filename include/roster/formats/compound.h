/* Reads the streams of a compound file, the container of an xls, a doc, or any Office file with a
 * password. Names match in any case, and the streams of an embedded file do not count. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct span {
    const uint8_t *bytes;
    size_t length;
};

/* Reads a little-endian number of 1 to 4 bytes. Bytes past the end of the span count as 0. */
uint32_t span_number(struct span span, size_t at, int size);
/* The part is shorter than `length` if the span ends first. */
struct span span_part(struct span span, size_t at, size_t length);

/* Reads the first of `count` names that the file has, and returns its place among them, or `count`.
 * The caller frees the stream, which is empty if it is missing or cut short. */
int compound_read(struct span file, const char *const *names, int count, struct span *stream);
