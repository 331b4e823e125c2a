/* Compares what teachers type for one child on different days. */
#pragma once

#include <stdbool.h>

/* Leading zeros do not count. An empty number is like no other. */
bool numbers_are_same(const char *a, const char *b);
/* Nor do spaces, commas, dots and the case of Latin letters. An empty name is like no other. */
bool names_are_same(const char *a, const char *b);
/* One is the other with words added, or with its two parts in the other order. */
bool names_are_rearranged(const char *a, const char *b);
/* By one letter added, dropped or changed, or two that have swapped places. */
bool names_differ_by_a_slip(const char *a, const char *b);
