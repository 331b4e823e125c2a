/* Writes down play. Records are ordered by a counter, since the date cannot be trusted. */
#pragma once

#include "game/outcome.h"
#include "records/roster.h"
#include "records/store.h"

enum { NO_DATE = 0 };

struct played {
    int64_t pupil; /* NOBODY for a guest */
    enum mode mode;
    struct hand hand;
    struct rules rules;
    int level; /* of the hand, or NO_LEVEL */
    enum outcome outcome;
    int64_t date; /* seconds since 1970, or NO_DATE */
};

/* One transaction: the hand, and the pupil's progress after it, which a guest does not have. A
 * pupil who has been deleted meanwhile counts as a guest. */
bool records_add_hand(struct store *store, const struct played *played,
                      const struct progress *progress, struct message *message);
bool records_set_progress(struct store *store, int64_t pupil, const struct progress *progress,
                          struct message *message);
