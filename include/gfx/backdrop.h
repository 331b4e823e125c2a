/* What lies under an item. Where that is one flat colour, blending gives the same pixels every
 * time, so they can be copied instead. */
#pragma once

#include "gfx/scene.h"

enum { BACKDROP_LAYERS = 8 };
#define NO_FLAT_COLOUR 0U

/* The nearest items beneath, front to back. Zeroed, nothing is known. */
struct backdrop {
    int count;
    const struct item *layers[BACKDROP_LAYERS];
};

/* Of the scene's item at `index`, within `area`. */
struct backdrop backdrop_under(const struct scene *scene, int index, struct rect area);
/* The colour of all of `part`, which lies in that area; or NO_FLAT_COLOUR. */
uint32_t backdrop_colour(const struct backdrop *backdrop, struct rect part);
