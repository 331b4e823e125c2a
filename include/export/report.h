/* The teacher's report: a row a pupil, in list order, for Excel and WPS. */
#pragma once

#include "records/stats.h"

struct report_table;

/* Writes the same report to each of the paths, as xlsx or CSV by its ending: all of them or none,
 * and never over a file. The class may be EVERY_CLASS. NULL on failure. */
struct report_table *report_write(struct store *store, int64_t class_id, enum language language,
                                  const char *const *paths, int path_count,
                                  struct message *message);
/* Frees it. Only one that has safely arrived counts as the last export of its classes. The date may
 * be NO_DATE. */
void report_finish(struct report_table *table, bool has_arrived, struct store *store, int64_t date);
