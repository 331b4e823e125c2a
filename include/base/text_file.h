/* Reads text, whichever editor saved it. */
#pragma once

#include <stdio.h>

#include "base/error.h"

/* Returns the whole file as UTF-8 with '\n' ending its lines, for the caller to free. UTF-16 and
 * GB18030 are converted. Returns NULL if the file cannot be read or is over `limit` bytes. */
char *text_file_read(const char *path, size_t limit, struct error *error);

enum line_status {
    LINE_READ,
    LINE_END,
    LINE_BAD, /* too long, not text, or unreadable; the stream is left in mid-line */
};

struct lines {
    FILE *file;
    bool after_return; /* the last byte was a CR, so an LF that comes next is skipped */
};

/* Reads the next line of a UTF-8 stream, without its LF, CRLF or CR, or a byte-order mark. The
 * function returns as soon as the line is complete, so it can serve a pipe. */
enum line_status text_file_next_line(struct lines *lines, char *line, size_t capacity,
                                     struct error *error);
void text_file_skip_line(struct lines *lines);
