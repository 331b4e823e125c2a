/* Time left, shown in whole seconds, with a frame only when the figure changes. */
#pragma once

#include "ui/page.h"

/* Rounded up, and never below 0. */
int countdown_seconds(struct page *page, int64_t end);

/* A stopwatch and minutes:seconds, named `timer`. */
void countdown_describe(struct page *page, struct rect area, int64_t end);
