/* The distinct ways to make 24 from a hand. game/fingerprint.h says when two plays are one way. */
#pragma once

#include "game/cards.h"
#include "game/expression.h"

enum { WAYS_MAX = 11, NO_WAY = -1 }; /* 2 4 8 10 has the most */

/* The easiest way comes first. Each sum holds the hand's cards in slot order and then its steps,
 * from left to right as it is written, so its last term is the 24. It has no negative step, no
 * fraction if that way can do without, and then as few brackets as it can. */
struct ways {
    int count;
    struct expression expressions[WAYS_MAX];
};

/* The order of the cards changes neither the order of the ways nor how they read. */
void ways_find(const struct hand *hand, const struct rules *rules, struct ways *ways);

/* The way that a play of the same hand amounts to, in whatever slots the cards lay. NO_WAY when
 * the play has not won, or is a way that the rules did not allow. */
int ways_match(const struct ways *ways, const struct expression *play);
