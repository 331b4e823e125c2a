/* The distinct ways to win a hand. game/fingerprint.h says when two plays are the same way. */
#pragma once

#include "game/cards.h"
#include "game/expression.h"

enum { WAYS_MAX = 20, NO_WAY = -1 }; /* 2 3 6 Q has the most, for a target of 12 */

/* The easiest way comes first. Each expression holds the hand's cards in slot order and then its
 * steps as they are written, so its last term is the target. An expression has no negative step, no
 * fraction if its way can do without, and then as few brackets as possible. */
struct ways {
    int count;
    struct expression expressions[WAYS_MAX];
};

/* The order of the cards changes neither the order of the ways nor how they read. */
void ways_find(const struct hand *hand, const struct rules *rules, struct ways *ways);

/* Returns the index of the way that a play of the same hand amounts to, whatever the cards' slots.
 * Returns NO_WAY if the play has not won, or is a way that the rules did not allow. */
int ways_match(const struct ways *ways, const struct expression *play);
