/* Compares what teachers type for one child on different days. */
#pragma once

#include <stdbool.h>

/* Leading zeros do not count. An empty number is like no other. */
bool numbers_are_same(const char *a, const char *b);
/* Nor do spaces, commas, dots and the case of Latin letters. An empty name is like no other. */
bool names_are_same(const char *a, const char *b);
/* One could be the other put right: by a letter (or two in a long name), by words added to it, or
 * by the order of its two parts. */
bool names_are_alike(const char *a, const char *b);
