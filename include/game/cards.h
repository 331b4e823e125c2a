/* Playing cards and hands of them. A card's rank is its value: A is 1 and K is 13. */
#pragma once

#include <stdbool.h>

#include "base/phrase.h"
#include "game/random.h"
#include "game/rules.h"

enum suit { SUIT_SPADES, SUIT_HEARTS, SUIT_CLUBS, SUIT_DIAMONDS };
enum { SUIT_COUNT = 4 };

struct card {
    int rank;
    enum suit suit;
};

/* No card is in a hand twice. */
struct hand {
    int count;
    struct card cards[HAND_MAX];
};

/* The cards of the ranks in play that have not been drawn yet. */
struct deck {
    int left;
    struct card cards[RANK_MAX * SUIT_COUNT];
};

/* "A", "2" to "10", "J", "Q" or "K". */
const char *rank_name(int rank);
/* Reads 1 to 13, or A, J, Q or K in either case. */
bool rank_parse(const char *text, int *rank);

/* Returns a hand of these ranks in this order, each card in a different suit. */
struct hand hand_of_ranks(const int *ranks, int count);
/* Returns the top cards of a fairly shuffled deck of the ranks in play. */
struct hand hand_draw(const struct rules *rules, struct random *random);
/* Returns the same ranks in a random order and random suits. */
struct hand hand_shuffled(struct hand ranks, struct random *random);
/* Returns text like "3 3 8 Q". */
struct phrase hand_phrase(const struct hand *hand);

struct deck deck_of_ranks(int top_rank);
/* Draws cards as from a fairly shuffled deck. The deck must have that many left. */
struct hand deck_draw(struct deck *deck, int cards, struct random *random);
