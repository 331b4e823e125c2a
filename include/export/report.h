/* Writes the teacher's report for Excel and WPS: a row for each pupil, in list order. */
#pragma once

#include "records/stats.h"

struct report_table;

/* The class may be EVERY_CLASS. Returns a table for the caller to free, or NULL on failure. */
struct report_table *report_read(struct store *store, int64_t class_id, enum language language,
                                 struct message *message);
/* Writes the same report to each path, as xlsx or CSV by its ending. It writes all of the files or
 * none, and never replaces a file. It needs no store, so any thread may call it. */
bool report_write(const struct report_table *table, const char *const *paths, int path_count,
                  struct message *message);
/* Notes a report that has arrived safely as the last export of its classes. The date may be
 * NO_DATE. If this fails, it logs why, and the next report counts the same hands again. */
bool report_note_export(const struct report_table *table, struct store *store, int64_t date);
