/* A mask says how much of each pixel a shape covers, from 0 to 255. */
#pragma once

#include <stdint.h>

#include "base/geometry.h"

struct mask {
    uint8_t *coverage;
    struct size size;
    int stride; /* bytes from one row to the next */
};

struct outline {
    int radius;
    int blur;      /* the edge lies this far inside the mask's, and fades this far to either side */
    int thickness; /* of a hollow ring; 0 for a solid shape */
    bool is_dashed;
};

/* Fills the whole mask with a rounded rectangle. */
void mask_fill(const struct mask *mask, struct outline outline);
