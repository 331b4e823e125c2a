/* The time left, in whole seconds. A frame is asked for only when the number changes. */
#pragma once

#include "ui/page.h"

/* Returns the seconds left, rounded up and never below 0. */
int countdown_seconds(struct page *page, int64_t end);

/* Shows a stopwatch and minutes:seconds, as the label `timer`. */
void countdown_describe(struct page *page, struct rect area, int64_t end);
