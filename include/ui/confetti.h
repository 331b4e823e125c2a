/* A short burst of suits and stars. It is a function of the time alone. */
#pragma once

#include "ui/page.h"

/* Bursts from behind `source` at `since`, and is gone within a second. */
void confetti_describe(struct page *page, struct rect source, int64_t since);
