/* A number for each choice of ranks, whatever the suits and the order. Hands with a lower top card
 * come first, so a hand keeps its number when the rules take the high ranks out. */
#pragma once

#include "game/cards.h"

enum { CATALOGUE_MAX = 1820 }; /* four cards of thirteen ranks */

/* The hands of these rules are numbered from 0 to this size minus one. */
int catalogue_size(const struct rules *rules);
int catalogue_number(const struct hand *hand);
bool hands_have_same_ranks(const struct hand *a, const struct hand *b);
/* Returns the hand of `cards` cards that has this number, with its ranks in ascending order. */
struct hand catalogue_hand(int cards, int number);
