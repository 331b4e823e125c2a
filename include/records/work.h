/* Saves what a teacher arranges for many pupils at once, each in one transaction. */
#pragma once

#include "records/roster.h"
#include "records/store.h"

/* Gives the task its id, and makes it these pupils' task. A task with no goal removes theirs.
 *
 * The id follows from what the task asks, and from how often that has been set for a class of this
 * name. So the same task, set on two devices, is one task once they are merged. */
bool work_set_task(struct store *store, struct task *task, const int64_t *pupils, int count,
                   struct message *message);
/* Forgets who has had a turn. The class may be EVERY_CLASS. */
bool work_clear_turns(struct store *store, int64_t class_id, struct message *message);
