/* Describes one seat of a match. The page must be in that seat, and in its view. */
#pragma once

#include "screens/table/match.h"

/* The results are up, but a child may still be tapping at the last hand. */
bool match_blocks_input(struct page *page, const struct match *match);

void seat_describe(struct page *page, const struct match *match, const struct seat_layout *layout);

/* Its top line: the score, and a message or else the name and the progress. */
void seat_describe_line(struct page *page, const struct match *match,
                        const struct seat_layout *layout);
