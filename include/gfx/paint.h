/* Puts one item's pixels on a picture. */
#pragma once

#include "gfx/backdrop.h"
#include "gfx/sprites.h"

/* Blends the item over `picture`, an x8r8g8b8 image, inside `region` alone. The region must lie
 * within the picture and the item's bounds. Returns false when memory ran out. */
bool paint_item(pixman_image_t *picture, struct sprites *sprites, const struct item *item,
                const struct backdrop *backdrop, pixman_region32_t *region);
