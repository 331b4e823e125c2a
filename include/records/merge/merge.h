/* Adds another device's backup to the records. A merge only adds: it deletes and renames nobody,
 * and leaves the PIN, the settings and the device's name alone. The totals are the same in any
 * order, and however often it is done. docs/development/merging.md has the rules. */
#pragma once

#include "records/db/backup.h"
#include "records/merge/summary.h"
#include "records/store.h"

/* Tells what merge_apply would do, or why it would refuse, and changes nothing. */
bool merge_preview(struct store *store, struct fetched_backup *fetched,
                   struct merge_summary *summary, struct message *message);
/* This is one transaction. It is refused if the device or a class would hold too many. */
bool merge_apply(struct store *store, struct fetched_backup *fetched, struct merge_summary *summary,
                 struct message *message);
