/* Writes a PDF for parents: a page for each child, which says nothing of any other. */
#pragma once

#include "export/pdf.h"
#include "records/stats.h"

struct parents;

/* Reads one pupil of the class, which may be EVERY_CLASS, or all of them for NOBODY. `settings` are
 * the device's, whose rules hold where a child has none of their own. Returns what the caller must
 * free, or NULL on failure, as when there are no pupils. */
struct parents *parents_read(struct store *store, int64_t class_id, int64_t pupil,
                             const struct settings *settings, struct message *message);
/* The date may be NO_DATE. The same play gives the same hands to try. It never replaces a file, and
 * needs no store, so any thread may call it. */
bool parents_write(const struct parents *parents, enum language language, enum paper paper,
                   int64_t date, const char *path, struct message *message);
