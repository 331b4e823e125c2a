/* What Class shows of a hand's ways: the question, the tiles, and one way written out in lines. */
#pragma once

#include "modes/class/classroom.h"
#include "ui/page.h"

/* Takes its places out of *rest, and leaves the room for the cards. When the time is up, that news
 * stands in for the question or the lines. */
void ways_describe(struct page *page, const struct classroom *room, struct rect *rest);
/* Shows only how many ways are on the board, for where there is no room for more. */
void ways_describe_count(struct page *page, const struct round *round, struct rect area);
