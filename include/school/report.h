/* The teacher's report: a row a pupil, in list order, for Excel and WPS. */
#pragma once

#include "school/figures.h"

/* Writes the same report to each of the paths, as xlsx or CSV by its ending, and never replaces a
 * file. Only when all are written does it count as the last export of its classes. The class may be
 * EVERY_CLASS, and the date NO_DATE. */
bool report_export(struct store *store, int64_t class_id, enum language language, int64_t date,
                   const char *const *paths, int path_count, struct trouble *trouble);
