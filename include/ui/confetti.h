/* A short burst of suits and stars. It is a function of the time alone. */
#pragma once

#include "ui/page.h"

/* The confetti bursts from behind `source` at `since`, and is gone within a second. No piece flies
 * toward `keep_clear`. */
void confetti_describe(struct page *page, struct rect source, struct rect keep_clear,
                       int64_t since);
