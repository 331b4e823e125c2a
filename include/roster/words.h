/* The characters and words of a cell. */
#pragma once

#include <stdint.h>

#include "roster/book.h"

struct cell {
    char text[CELL_LIMIT + 1];
};

bool is_han(uint32_t character);
/* Roughly, and in any script. */
bool is_letter(uint32_t character);
/* `words` are parted by spaces. */
bool words_include(const char *words, const char *word);
bool words_occur_in(const char *words, const char *text);

/* How many Chinese characters it has, or 0 if it has anything else but spaces. */
int cell_han_length(const char *cell);
bool cell_starts_with_surname(const char *cell);

/* In ASCII where it can be, and without the spaces that pad Chinese. */
struct cell cell_plain(const char *cell);
/* That, in lower case. */
struct cell cell_lowered(const char *cell);
