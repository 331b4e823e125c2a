/* How much of each pixel a shape covers, from 0 to 255. */
#pragma once

#include <stdint.h>

#include "base/geometry.h"

struct mask {
    uint8_t *coverage;
    struct size size;
    int stride; /* bytes from one row to the next */
};

/* Fills the whole mask with a rounded rectangle. With a blur, its edge lies `blur` pixels inside
 * the mask's and fades over that distance to either side. */
void mask_fill_rounded(const struct mask *mask, int radius, int blur);
/* The same without a blur, and hollow but for the outermost `thickness` pixels. */
void mask_fill_ring(const struct mask *mask, int radius, int thickness);
