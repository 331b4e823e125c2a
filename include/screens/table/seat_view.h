/* Describes one seat of the table. The page must be in that seat, and in its view. */
#pragma once

#include "screens/table/table.h"

/* Returns true while the results are new, because a child may still be tapping at the last hand. */
bool match_blocks_input(struct page *page, const struct match *match);

void seat_describe(struct page *page, const struct table *table, const struct seat_layout *layout);
