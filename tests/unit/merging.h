/* What the tests of merging share. */
#pragma once

#include "records/merge/merge.h"
#include "schoolroom.h"

/* Returns the pupil as the game would read them, or a zeroed pupil if there is none. */
struct pupil pupil_numbered(struct store *store, int64_t class_id, const char *number);
/* Plays one hand that earns these points, or on the Journey these stars of chapter 1. */
void earn(struct store *store, int64_t pupil, enum mode mode, int points);
void win_at_the_table(struct store *store, int64_t pupil);

bool merge_file(struct store *store, const char *folder, const char *path, bool is_preview,
                struct merge_summary *summary, struct message *message);

/* SQLite's write of this number from now on, counted from 1, kills the process. Or else it finds
 * the disk full, as do all after it. 0 stops that. */
void fail_at_write(int number, bool kills);
