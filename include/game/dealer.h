/* Deals solvable hands by level, as a small value that remembers what it has dealt. No choice of
 * ranks comes again until its level has run out, and none comes twice in a row. */
#pragma once

#include <stdint.h>

#include "game/catalogue.h"
#include "game/levels.h"

struct dealer {
    struct levels levels;
    uint8_t dealt[(CATALOGUE_MAX + 7) / 8]; /* a bit for each number in the catalogue */
    int last;                               /* the number of the latest hand */
};

struct dealer dealer_of_rules(const struct rules *rules);

/* The level is 1 to LEVEL_COUNT, where a merged level deals from its whole group, or LEVEL_ANY for
 * all solvable hands alike. Suits and slots are random. Rules with fewer than two solvable hands,
 * which takes a top rank below 9, get a fair draw when there is nothing else to deal. */
struct hand dealer_deal(struct dealer *dealer, int level, struct random *random);
