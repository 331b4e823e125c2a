/* How hard a hand is for a person, worked out from its winning plays: the more there are and the
 * less effort each takes, the sooner one is found. docs/development/solver.md has the method. */
#pragma once

#include "game/cards.h"
#include "game/expression.h"

/* Returns a positive multiple of 0.01 that is greater for a harder hand, or 0 if there is no
 * solution. The cards' order does not matter, and fractions matter only to a hand that needs
 * them. */
double grade_difficulty(const struct hand *hand, const struct rules *rules);

/* Visits the plays that a grade rests on: none with a negative step, and none with a fraction
 * unless the hand needs one. The weights in effort.c are fitted to these plays. */
void grade_visit_plays(const struct hand *hand, const struct rules *rules,
                       void (*visit)(const struct expression *play, void *context), void *context);
