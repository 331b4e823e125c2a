/* A bounded cache of shapes. Each is drawn once, already turned, as a mask that takes any colour. A
 * shape that comes again on the same flat backdrop is also kept as a blended sprite. The sprites
 * that have been unused for longest are evicted first. */
#pragma once

#include <pixman.h>
#include <stddef.h>

#include "gfx/scene.h"

struct fonts;
struct sprites;

/* Returns NULL without memory. `budget` is in bytes. */
struct sprites *sprites_create(struct fonts *fonts, size_t budget);
void sprites_destroy(struct sprites *sprites);

/* Returns an item's mask, valid until the next call, or NULL without memory. A box gets a disc,
 * whose quarters are its corners. Any other shape gets a mask the size of its rect, and a picture
 * gets its own colours in place of a mask. */
pixman_image_t *sprites_mask(struct sprites *sprites, const struct item *item);

/* Estimates how long sprites_mask would take for a text or a picture, in microseconds on a PC. It
 * is 0 for one that is cached. */
int sprites_cost(struct sprites *sprites, const struct item *item);

/* Returns the item blended on a flat backdrop, as x8r8g8b8, valid until the next call. Returns NULL
 * where a blended sprite is not worth keeping, as when it is asked for the first time. */
pixman_image_t *sprites_blended(struct sprites *sprites, const struct item *item,
                                uint32_t backdrop);
/* Blends the item over a part of `target`, through its mask or, if that is NULL, all over. Returns
 * false without memory. */
bool sprites_blend(struct sprites *sprites, const struct item *item, pixman_image_t *mask,
                   struct point from, pixman_image_t *target, struct rect part);

size_t sprites_bytes_held(const struct sprites *sprites);
