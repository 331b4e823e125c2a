/* Describes the top line of a seat: the score, and a message or else the name and the progress. */
#pragma once

#include "screens/table/table.h"

void seat_describe_line(struct page *page, const struct table *table,
                        const struct seat_layout *layout);
