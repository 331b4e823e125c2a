/* Describes the end of a match to one seat: a podium or the finished picture, and a verdict. */
#pragma once

#include "screens/table/table.h"

/* Fills the seat's body, but for the part that it returns, which is one button high. */
struct rect seat_describe_result(struct page *page, const struct table *table,
                                 const struct seat_layout *layout);
