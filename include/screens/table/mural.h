/* The picture that the seats build in Together. Each hand that counts adds a piece, which bears the
 * colour and the shape of its seat. Each rematch has another scene. */
#pragma once

#include "screens/table/table.h"

/* The pieces of the seat `own` stand out, unless that is NO_SEAT. */
void mural_describe(struct page *page, const struct table *table, struct rect area, int own);
/* Shows the latest piece of the page's seat, large. The seat must have added one. */
void mural_describe_latest(struct page *page, const struct table *table, struct rect area);
