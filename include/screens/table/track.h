/* What all the seats look at: animals that race to a flag, the picture that Together builds, or
 * between matches the tally of wins. */
#pragma once

#include "screens/table/table.h"

/* Sets off the motions that follow from a change in the match. */
void track_follow(struct table *table, int64_t now);
void track_describe(struct page *page, const struct table *table,
                    const struct table_layout *layout);
