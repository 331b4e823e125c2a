/* Whether a pupil is stuck, and on what, from their latest hands that count. */
#pragma once

#include "game/skills.h"
#include "records/db/db.h"
#include "records/records.h"

enum { LATEST_MAX = 12 };

struct latest {
    int count;
    unsigned char hands[LATEST_MAX]; /* oldest first: the skills, and the top bit for a miss */
};

struct latest latest_of_row(sqlite3_stmt *row, int column);
void latest_add(struct latest *latest, enum outcome outcome, unsigned skills);

/* At least five of them were missed, and at least half. */
bool latest_is_stuck(const struct latest *latest);
/* The skill that most misses called for, if at least half did, and its hands went no better than
 * the rest. Otherwise NO_SKILL. */
int latest_weak_skill(const struct latest *latest);
