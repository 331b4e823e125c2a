/* The levels that a set of rules has to offer. For each target, number of cards and number of
 * operations, they are fifths of the whole-number hands up to K, by difficulty; the top rank and
 * fractions only change which hands are in play. A level with too few of those is merged with its
 * neighbours, and the group goes by its lowest level, so level 1 is always on offer.
 *
 * Nothing here solves a hand. Any rules are safe. Under rules that the settings cannot make, such
 * as a target of 7, every hand has NO_LEVEL and none counts as solvable. */
#pragma once

#include "game/cards.h"

enum { LEVEL_COUNT = 5, NO_LEVEL = 0, LEVEL_ANY = -1 };

enum { LEVEL_MIN_HANDS = 10 }; /* a level with fewer hands is merged */

/* Both arrays are indexed by level, from 1. */
struct levels {
    struct rules rules;
    const uint8_t *grades;            /* their part of game/grade_table.h */
    int solvable;                     /* hands, at all levels together */
    int hands[LEVEL_COUNT + 1];       /* 0 for a level that was merged into another */
    int merged_into[LEVEL_COUNT + 1]; /* the level itself, if it is on offer */
};

struct levels levels_of_rules(const struct rules *rules);

/* Returns the level's number, or the range of the levels that are merged with it, like 1–3. */
struct phrase levels_phrase(const struct levels *levels, int level);

/* Returns the hand's level after merging, or NO_LEVEL if it has no solution. The hand may have
 * ranks above the rules' top rank, and any number of cards whatever the rules deal. */
int levels_of_hand(const struct levels *levels, const struct hand *hand);
/* Returns the level of a hand of these rules, given its number in the catalogue. */
int levels_of_number(const struct levels *levels, int number);

struct message;

/* Rules with fewer hands than this make no game. */
enum {
    RULES_MIN_HANDS = 20,
    /* No target has many pairs, and choosing the sign is still a game for the youngest. */
    RULES_MIN_PAIRS = 2,
};

/* Returns the same rules if they have enough hands. Otherwise it tries cards up to K, then more
 * cards, and only then more signs, since the child may not know those. The target never changes. */
struct rules rules_playable(const struct rules *asked);

/* Returns whether rules_playable changes these rules, and if so fills in a note of the change. */
bool rules_are_widened(const struct rules *asked, struct message *note);
