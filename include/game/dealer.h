/* Deals solvable hands by level, as a small value that remembers what it has dealt. No choice of
 * ranks comes again until its level has run out, and none comes twice in a row. */
#pragma once

#include "game/catalogue.h"
#include "game/levels.h"

struct dealer {
    struct levels levels;
    uint8_t dealt[(CATALOGUE_MAX + 7) / 8]; /* a bit for each number in the catalogue */
    int last;                               /* the number of the latest hand */
};

struct dealer dealer_of_rules(const struct rules *rules);

/* `level` is 1 to LEVEL_COUNT, or LEVEL_ANY for any solvable hand. A merged level deals from its
 * whole group. Suits and slots are random. Rules with a top rank below 9 may have fewer than two
 * solvable hands; when nothing else can be dealt, the hand is drawn from a shuffled deck. */
struct hand dealer_deal(struct dealer *dealer, int level, struct random *random);
/* Deals a hand that may have no way. The classic cards come off a shuffled deck. Under other rules
 * a deck would give far too many such hands, so there about one in five has none. */
struct hand dealer_deal_any(struct dealer *dealer, struct random *random);
