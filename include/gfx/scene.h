/* One frame's picture as a list of items, back to front, in native panel pixels. An item is one
 * colour seen through one shape. The first item must cover the panel and be opaque. */
#pragma once

#include <stdint.h>

#include "base/geometry.h"
#include "base/phrase.h"

enum shape {
    SHAPE_BOX,    /* a rounded rectangle; a circle when the radius is half its side */
    SHAPE_SHADOW, /* the same, fading out over the outermost 2 * edge pixels */
    SHAPE_RING,   /* the outermost `edge` pixels of a box */
    SHAPE_TEXT,   /* one line; the rect is its ink, as text_measure gives it */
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
void scene_copy(struct scene *to, const struct scene *from);

/* The pixels that an item may change. */
struct rect item_bounds(const struct item *item);
bool item_is_opaque(const struct item *item);
/* A box covers every pixel that lies this far inside all of its sides. */
int item_rim(const struct item *box);

enum { SOLID_PART_COUNT = 3 };
/* What it is sure to fill with its colour: for an opaque box, a band each way and its core. Gives
 * how many parts there are. */
int item_solid_parts(const struct item *item, struct rect parts[SOLID_PART_COUNT]);
