/* Reads and cleans UTF-8 that may be broken. */
#pragma once

#include <stdint.h>

#define UTF8_INVALID UINT32_C(0xFFFD)

/* Returns the character at *text, and moves *text past it. At the end of the text it returns 0 and
 * stays there. A byte that starts no valid character gives UTF8_INVALID and is skipped. */
uint32_t utf8_next(const char **text);

/* Overwrites control characters and invalid bytes with '?'. */
void utf8_make_printable(char *text);

/* Rewrites in place what a Chinese keyboard types for ASCII (＝ ， ３, the wide space), and the
 * curly quotes and no-break space of a word processor. */
void utf8_fold_to_ascii(char *text);

/* Removes the last character, if the text has any. */
void utf8_drop_last(char *text);
