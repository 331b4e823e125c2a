/* Saves hands and progress. Hands are ordered by a counter, since the date cannot be trusted. */
#pragma once

#include "records/played.h"
#include "records/store.h"

/* Saves the hand and the pupil's progress after it, in one transaction. A guest has no progress. A
 * pupil who has been deleted meanwhile counts as a guest. */
bool records_add_hand(struct store *store, const struct played *played,
                      const struct progress *progress, struct message *message);
bool records_set_progress(struct store *store, int64_t pupil, const struct progress *progress,
                          struct message *message);
