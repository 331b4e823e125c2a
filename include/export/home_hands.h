/* Chooses the hands for a child to try at home. */
#pragma once

#include "export/puzzle.h"
#include "records/stats.h"

enum { HOME_HANDS = 3 };

/* A child who is on the Journey gets hands of their chapter. Any other gets hands of their own
 * rules and level, of which up to two are misses that they have not yet put right. The easiest is
 * first, and a spare one follows the others, to serve as an example. */
void home_hands_choose(struct puzzle puzzles[HOME_HANDS + 1], const struct pupil *pupil,
                       const struct history *history, const struct settings *device);
