/* A line of text that may hold fractions, like "8 ÷ 1/3". A child could read that from left to
 * right, so each fraction is set over a bar, as at school. Where its figures would then be too
 * small to read, a fraction that divides is put in brackets instead. */
#pragma once

#include "ui/page.h"

/* These three do what page_text_width, page_size_to_fit and page_text do. A line with a fraction
 * is half as high again as its size. */
int sum_width(const struct page *page, const char *text, int size);
int sum_size_to_fit(const struct page *page, const char *text, int size, int width);
void sum_describe(struct page *page, struct rect rect, const char *text,
                  struct lettering lettering);
