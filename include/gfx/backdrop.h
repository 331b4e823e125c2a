/* Finds the backdrop of an item, which is what lies under it. Where the backdrop is one flat
 * colour, blending gives the same pixels every time, so they can be copied instead. */
#pragma once

#include "gfx/scene.h"

enum { BACKDROP_LAYERS = 8 };
#define NO_FLAT_COLOUR 0U

/* The layers are the nearest items beneath, front to back. A zeroed backdrop is unknown. */
struct backdrop {
    int count;
    const struct item *layers[BACKDROP_LAYERS];
};

/* Returns the backdrop of the scene's item at `index`. `bounds` has item_bounds of every item. */
struct backdrop backdrop_under(const struct scene *scene, const struct rect *bounds, int index);
/* Returns the one colour of all of `part`, which must lie in that item, or NO_FLAT_COLOUR. */
uint32_t backdrop_colour(const struct backdrop *backdrop, struct rect part);
