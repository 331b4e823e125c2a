/* Tells whether numbers and names that were typed on different days mean the same child. */
#pragma once

#include <stdbool.h>

#include "base/phrase.h"

/* Returns the number without its leading zeros. */
const char *number_key(const char *number);
/* Numbers are the same if their keys are. An empty number matches nothing. */
bool numbers_are_same(const char *a, const char *b);
/* Tells whether the number is too long for a place on a register, as 2024002 is. */
bool number_is_long(const char *number);

/* Two names are the same if their keys are, and are not empty. A key leaves out spaces,
 * punctuation, case, width and how accents are encoded. It keeps the accents: Hùng and Hưng are two
 * children. */
struct phrase name_key(const char *name);

/* The functions below ignore accents too. */
/* Returns the letters in sorted order, so that the order of the words does not count. */
struct phrase name_loose_key(const char *name);
bool names_differ_by_accents(const char *a, const char *b);
/* Tells whether one name is the other with words added, or with its words in another order. */
bool names_are_rearranged(const char *a, const char *b);
/* A slip is one letter added, dropped or changed, or two neighbouring letters swapped. */
bool names_differ_by_a_slip(const char *a, const char *b);
