/* The kinds of step that children get stuck on, and which of them a hand calls for. */
#pragma once

#include "game/cards.h"

/* They are stored by number, so new ones go at the end. */
enum skill {
    SKILL_DIVISION,      /* but for a ÷ 1 and a ÷ a */
    SKILL_TWO_PARTS,     /* like (1 + 3) × (2 + 4), or 2 × 3 + 3 × 6 */
    SKILL_LARGE_PRODUCT, /* above 24 */
    SKILL_FRACTION,
};
enum { SKILL_COUNT = 4, NO_SKILL = -1 };

/* A bit for each skill that the hand's easiest play uses; 0 for a hand with no solution. */
unsigned skills_of_hand(const struct hand *hand, const struct rules *rules);
