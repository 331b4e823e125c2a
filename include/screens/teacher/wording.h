/* A pupil's stats, in a teacher's words. */
#pragma once

#include "records/stats.h"
#include "ui/page.h"

/* Says in a few words how the pupil stands. */
struct phrase standing_phrase(const struct page *page, const struct pupil_stats *stats);
/* Says the same for `dump`: their hands since the last export, or what they are stuck on. */
struct phrase standing_value(const struct pupil_stats *stats);
