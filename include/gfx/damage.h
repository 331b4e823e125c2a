/* Finds what must be repainted by comparing two scenes, so that no screen has to keep track. */
#pragma once

#include <pixman.h>

#include "gfx/scene.h"

/* Sets *damage, an initialised region, to every pixel in which the two pictures may differ. */
void damage_between(const struct scene *before, const struct scene *after,
                    pixman_region32_t *damage);

static inline pixman_box32_t box_of_rect(struct rect rect)
{
    return (pixman_box32_t){rect.x, rect.y, rect_right(rect), rect_bottom(rect)};
}
