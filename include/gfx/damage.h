/* Finds what must be repainted by comparing two scenes, so that no screen has to keep track. */
#pragma once

#include <pixman.h>

#include "gfx/scene.h"

/* Adds to *damage every pixel in which the two pictures may differ. */
void damage_between(const struct scene *before, const struct scene *after,
                    pixman_region32_t *damage);

void damage_add(pixman_region32_t *damage, struct rect rect);
