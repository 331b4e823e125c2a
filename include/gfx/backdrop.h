/* What lies under an item. Where that is one flat colour, blending gives the same pixels every
 * time, so they can be copied instead. */
#pragma once

#include "gfx/scene.h"

enum { GROUND_LAYERS = 8 };
#define NO_FLAT_COLOUR 0U

/* The nearest items beneath, front to back. Zeroed, nothing is known. */
struct ground {
    int count;
    const struct item *layers[GROUND_LAYERS];
};

/* Of the scene's item at `index`, within `area`. */
struct ground ground_under(const struct scene *scene, int index, struct rect area);
/* The colour of all of `part`, which lies in that area; or NO_FLAT_COLOUR. */
uint32_t ground_colour(const struct ground *ground, struct rect part);
