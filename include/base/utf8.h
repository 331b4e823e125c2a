/* Reading UTF-8 that may be broken. */
#pragma once

#include <stdint.h>

#define UTF8_INVALID UINT32_C(0xFFFD)

/* The character at *text, which moves past it. At the end it gives 0 and stays; a byte that starts
 * no valid character gives UTF8_INVALID and is skipped. */
uint32_t utf8_next(const char **text);

/* Overwrites control characters and invalid bytes with '?'. */
void utf8_make_printable(char *text);

/* Rewrites in place what a Chinese keyboard types for ASCII (＝ ， ３, the wide space), and the
 * curly quotes and no-break space of a word processor. */
void utf8_fold_to_ascii(char *text);

/* Takes the last character off, if there is one. */
void utf8_drop_last(char *text);
