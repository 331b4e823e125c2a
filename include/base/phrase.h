/* A phrase is a short line of UTF-8 held by value, so that text can be returned, stored and joined
 * without allocation. Text that does not fit ends in U+FFFD, which the layout tests report. */
#pragma once

#include "base/util.h"

enum { PHRASE_CAPACITY = 160 };

struct phrase {
    char text[PHRASE_CAPACITY];
};

struct phrase phrase_of(const char *format, ...) PRINTF_LIKE(1);
struct phrase phrase_of_int(int number);
void phrase_append(struct phrase *phrase, const char *format, ...) PRINTF_LIKE(2);

/* Returns as many whole characters as fit in `limit` bytes, which is under PHRASE_CAPACITY. */
struct phrase phrase_cut(const char *text, int limit);
/* Returns the text without the spaces at its start and its end. */
struct phrase phrase_trimmed(const char *text);
