/* Whether a pupil is stuck, and on what, from their latest hands that count. */
#pragma once

#include "game/outcome.h"
#include "game/skills.h"
#include "records/db/db.h"

enum { RECENT_HANDS = 12 };

struct recent {
    int count;
    unsigned char hands[RECENT_HANDS]; /* oldest first: the skills, and the top bit for a miss */
};

struct recent recent_of_row(sqlite3_stmt *row, int column);
void recent_add(struct recent *recent, enum outcome outcome, unsigned skills);

/* At least five of them were missed, and at least half. */
bool recent_is_stuck(const struct recent *recent);
/* The skill that most misses called for, if at least half did, and its hands went no better than
 * the rest. Otherwise NO_SKILL. */
int recent_weak_skill(const struct recent *recent);
