/* A grid with a tile for each way of a hand, up to all eleven. */
#pragma once

#include "game/cards.h"
#include "ui/page.h"

struct way_tile {
    struct phrase text;  /* empty for a way that is still hidden */
    struct phrase value; /* for dump */
    bool highlighted;
    const char *symbol;          /* in place of the tile's number, or NULL */
    const struct action *action; /* makes the tile a control, or NULL */
    bool selected;
};

/* The tiles are named way0, way1 and so on, and all are written at one size. */
void way_tiles_describe(struct page *page, struct rect area, const struct way_tile *tiles,
                        int count);

/* Says in words how many ways a hand has. */
struct phrase way_count_phrase(const struct page *page, const struct rules *rules,
                               const struct hand *hand, int count);
