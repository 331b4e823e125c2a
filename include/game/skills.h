/* The kinds of step that children get stuck on, and which of them a hand calls for. */
#pragma once

#include "game/cards.h"

/* Skills are stored by number, so new ones go at the end. */
enum skill {
    SKILL_DIVISION,      /* other than a ÷ 1 and a ÷ a */
    SKILL_TWO_PARTS,     /* like (1 + 3) × (2 + 4), or 2 × 3 + 3 × 6 */
    SKILL_LARGE_PRODUCT, /* above the target */
    SKILL_FRACTION,
};
enum { SKILL_COUNT = 4, NO_SKILL = -1 };

/* Returns a bit for each skill that the hand's easiest play uses, or 0 if it has no solution. */
unsigned skills_of_hand(const struct hand *hand, const struct rules *rules);
