/* How hard a hand is for a person, worked out from its winning plays: the more there are and the
 * less effort each takes, the sooner one is found. docs/solver.md has the method. */
#pragma once

#include "game/cards.h"
#include "game/expression.h"

/* Positive, in steps of 0.01, and greater for a harder hand; 0 when the hand has no solution. The
 * order of the cards does not matter, and fractions matter only to a hand that needs them. */
double grade_difficulty(const struct hand *hand, const struct rules *rules);

/* The plays that a grade rests on: none with a negative step, and none with a fraction unless the
 * hand needs one. The weights are fitted to these. */
void grade_visit_plays(const struct hand *hand, const struct rules *rules,
                       void (*visit)(const struct expression *play, void *context), void *context);
