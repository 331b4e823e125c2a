/* The celebration of a new level. It is a function of the time alone, and has no control. */
#pragma once

#include "ui/page.h"

/* Balloons rise through `area` from `since`, and are gone before the next hand. */
void level_up_describe_balloons(struct page *page, struct rect area, int64_t since);
/* Shows a dot for each level between party poppers, as the label `new_level`. The newest dot
 * arrives last. */
void level_up_describe_banner(struct page *page, struct rect area, int level, int64_t since);
/* Shows the same dots small and still. */
void level_up_describe_badge(struct page *page, struct rect area, int level);
