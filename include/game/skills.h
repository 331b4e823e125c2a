/* The kinds of step that children get stuck on, and which of them a hand calls for. */
#pragma once

#include "game/cards.h"

enum skill { SKILL_DIVISION, SKILL_TWO_PARTS, SKILL_LARGE_PRODUCT, SKILL_FRACTION };
enum { SKILL_COUNT = 4, NO_SKILL = -1 };

/* A bit for each skill that the hand's easiest play uses; 0 for a hand with no solution. */
unsigned skills_of_hand(const struct hand *hand, const struct rules *rules);
