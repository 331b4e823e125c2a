/* The figures of the records, in a teacher's words. */
#pragma once

#include "records/stats.h"
#include "ui/page.h"

/* How they stand, in a few words. */
struct phrase standing_phrase(const struct page *page, const struct pupil_stats *stats);
/* The same for `dump`: their hands since the last export, or what they are stuck on. */
struct phrase standing_value(const struct pupil_stats *stats);
