/* Judges whether a pupil is stuck, and on what, from their recent hands that were not passed. */
#pragma once

#include "game/skills.h"
#include "records/db/tallies.h"

/* A pupil is stuck if at least five of the recent hands, and at least half, were missed. */
bool recent_is_stuck(const struct recent *recent);
/* Returns the skill that the most misses called for, provided that at least half of them did and
 * that hands with this skill went no better than the rest. Otherwise returns NO_SKILL. */
int recent_weak_skill(const struct recent *recent);
