/* Judges whether a pupil is stuck, and on what, from their recent hands that were not passed. */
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

/* A pupil is stuck if at least five of the recent hands, and at least half, were missed. */
bool recent_is_stuck(const struct recent *recent);
/* Returns the skill that the most misses called for, provided that at least half of them did and
 * that hands with this skill went no better than the rest. Otherwise returns NO_SKILL. */
int recent_weak_skill(const struct recent *recent);
