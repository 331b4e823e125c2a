/* Writes down play. Records are ordered by a counter, since the date cannot be trusted. */
#pragma once

#include "records/roster.h"
#include "records/store.h"

/* Both are stored by number, so new values go at the end. */
enum mode { MODE_PRACTICE, MODE_SPRINT, MODE_TABLE, MODE_CLASS };
enum outcome {
    OUTCOME_ALONE,  /* solved without help */
    OUTCOME_HELPED, /* solved after a hint: a miss */
    OUTCOME_MISSED, /* given up, or played by the hint */
    OUTCOME_PASSED, /* says nothing of the child: skipped in a sprint, or another seat was first */
};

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
