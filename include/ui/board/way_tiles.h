/* A grid with a tile for each way of a hand. */
#pragma once

#include "game/cards.h"
#include "ui/page.h"

/* Only a target of 10 or 12 has hands with more ways than this. */
enum { WAYS_A_PAGE = 12 };

struct way_tile {
    struct phrase text;  /* empty for a way that is still hidden */
    struct phrase value; /* for dump */
    bool highlighted;
    const char *symbol;          /* in place of the tile's number, or NULL */
    const struct action *action; /* makes the tile a control, or NULL */
    bool selected;
    /* A found way gets a star. A shown one gets an eye, and its tile is only an outline. */
    enum way_origin { WAY_UNMARKED, WAY_FOUND, WAY_SHOWN } origin;
};

/* Returns the first way on the page that holds this way. NO_WAY is on the first page. */
int way_tiles_first(int way);
/* Shows the page that begins with `first`. The tiles are named way0, way1 and so on, and all are
 * written at one size. A marked one also has the label origin0 and so on, `found` or `shown`. */
void way_tiles_describe(struct page *page, struct rect area, const struct way_tile *tiles,
                        int count, int first);

/* Says in words how many ways a hand has. */
struct phrase way_count_phrase(const struct page *page, const struct rules *rules,
                               const struct hand *hand, int count);
