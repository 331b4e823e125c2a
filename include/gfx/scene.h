/* One frame's picture as a list of items, back to front, in native panel pixels. An item is one
 * colour seen through one shape, or a picture. The first item must cover the panel and be opaque.
 */
#pragma once

#include <stdint.h>

#include "base/geometry.h"
#include "base/phrase.h"

enum shape {
    SHAPE_BOX,     /* a rounded rectangle; a circle when the radius is half its side */
    SHAPE_SHADOW,  /* a box that fades out over its outermost 2 * edge pixels */
    SHAPE_RING,    /* the outermost `edge` pixels of a box */
    SHAPE_DASHES,  /* a ring with gaps in its straight sides */
    SHAPE_TEXT,    /* one line; `rect` bounds its pixels, as text_measure gives them */
    SHAPE_PICTURE, /* the colour glyph of `text` in a square; only the colour's alpha counts */
};

struct item {
    enum shape shape;
    struct rect rect;
    struct rect clip;
    uint32_t colour; /* 0xAARRGGBB, not premultiplied */
    int radius;
    int edge;
    int text_size;
    enum turn turn;
    struct phrase text;
};

enum { SCENE_CAPACITY = 1024 };

struct scene {
    int count;
    bool overflowed; /* an item did not fit: a fault of the screen that listed it */
    struct item items[SCENE_CAPACITY];
};

void scene_clear(struct scene *scene);
/* Leaves out an item that cannot be seen. */
void scene_add(struct scene *scene, const struct item *item);

/* Returns the pixels that an item may change. */
struct rect item_bounds(const struct item *item);
bool item_is_opaque(const struct item *item);
/* Returns the rim's width. A box covers every pixel that lies this far inside all of its sides. */
int item_rim(const struct item *box);

enum { SOLID_PART_COUNT = 3 };
/* Finds the rectangles that an item is sure to fill with its colour, and returns how many there
 * are. An opaque box has a horizontal band, a vertical band and its core. */
int item_solid_parts(const struct item *item, struct rect parts[SOLID_PART_COUNT]);
