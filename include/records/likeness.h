/* Tells whether numbers and names that were typed on different days mean the same child. */
#pragma once

#include <stdbool.h>

/* Leading zeros are ignored. An empty number matches nothing. */
bool numbers_are_same(const char *a, const char *b);
/* Spaces, commas, dots and case are ignored in names. An empty name matches nothing. */
bool names_are_same(const char *a, const char *b);
/* Tells whether one name is the other with words added, or with its two parts swapped. */
bool names_are_rearranged(const char *a, const char *b);
/* A slip is one letter added, dropped or changed, or two neighbouring letters swapped. */
bool names_differ_by_a_slip(const char *a, const char *b);
