/* Writes the teacher's report for Excel and WPS: a row for each pupil, in list order. */
#pragma once

#include "records/stats.h"

struct report_table;

/* Writes the same report to each path, as xlsx or CSV by its ending. It writes all of the files or
 * none, and never replaces a file. The class may be EVERY_CLASS. Returns NULL on failure. */
struct report_table *report_write(struct store *store, int64_t class_id, enum language language,
                                  const char *const *paths, int path_count,
                                  struct message *message);
/* Frees the table. If its files have safely arrived on their disk, the report is also noted as the
 * last export of its classes. The date may be NO_DATE. */
void report_finish(struct report_table *table, bool has_arrived, struct store *store, int64_t date);
