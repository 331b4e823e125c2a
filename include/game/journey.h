/* How far a player has come on the Journey, as a value. */
#pragma once

#include "game/chapters.h"
#include "game/experience.h"

/* A visit has an example, which is step 0, then guided hands, and then hands played alone. */
enum { GUIDED_HANDS = 2, ALONE_HANDS = 6, FIRST_ALONE = 1 + GUIDED_HANDS };
enum { VISIT_STEPS = FIRST_ALONE + ALONE_HANDS, VISIT_SEEDS = 256 };

/* Where a visit stands. */
struct place {
    int step;
    unsigned hinted; /* a bit for each of the hands played alone */
    int seed;        /* chooses the hands; below VISIT_SEEDS */
};

enum { PACKED_PLACE_MAX = (VISIT_SEEDS << 10) - 1 };

struct journey {
    int stars[CHAPTER_COUNT];  /* the best so far */
    int places[CHAPTER_COUNT]; /* packed; 0 where no visit is under way */
    int last;                  /* the chapter in which a hand was last won */
};

/* The packing is stored, so it must not change. Any number unpacks to a valid place. */
int place_pack(struct place place);
struct place place_unpack(int packed);
/* Returns the stars of a finished visit with these hints. */
int place_stars(struct place place);

int journey_stars(const struct journey *journey);
/* Returns the first chapter with fewer than two stars, at or after the last one played. Returns
 * CHAPTER_COUNT if there is none, which is where Every way lies. */
int journey_chapter(const struct journey *journey);
/* Returns the chapter last played, from 1, or 0 before the player has won a hand of any. */
int journey_reached(const struct journey *journey);
/* Returns the chapter that teaches an enum skill. */
int journey_chapter_of_skill(int skill);
/* Returns the chapter that teaches the step which the hand calls for. */
int journey_chapter_of_hand(const struct hand *hand, const struct rules *rules);
/* Returns the chapter to offer a player who is stuck, or NO_CHAPTER. */
int journey_offer(const struct experience *experience);
/* Lists the chapters with all their stars, whose animals are friends, and returns how many. */
int journey_friends(const struct journey *journey, int friends[CHAPTER_COUNT]);
