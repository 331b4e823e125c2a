/* The hands of each chapter, and those of Every way, so that opening one needs no search. The build
 * makes the definitions by running src/game/generate/chapter_table.c. */
#pragma once

#include "game/chapters.h"

#define EVERY_WAY_RULES ((struct rules){4, 10, 4, .target = 24, .no_negatives = true})
/* More ways than this would not fit beside the board. */
enum { EVERY_WAY_MAX = 4 };

struct pooled_hand {
    uint16_t number; /* in the catalogue */
    uint8_t target;
    uint8_t ending; /* equal for hands that end alike; in counting, OPERATION_SUB if − is needed */
    uint8_t idea;   /* the best enum idea of its solutions */
    bool has_twins; /* two cards are equal, so it is hard to see which one was used */
};

/* The easiest hand comes first. */
struct pool {
    int count;
    int plain; /* hands whose idea is IDEA_PLAIN or better */
    const struct pooled_hand *hands;
};

extern const struct pool chapter_pools[CHAPTER_COUNT];
/* These hands have from two to EVERY_WAY_MAX ways. */
extern const struct pool every_way_pool;
