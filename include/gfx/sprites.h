/* A bounded cache of shapes, each drawn once, already turned, as a mask that takes any colour.
 * A shape that comes again on the same flat colour is kept blended too, as a print. The ones unused
 * for longest make room. */
#pragma once

#include <pixman.h>
#include <stddef.h>

#include "gfx/scene.h"

struct fonts;
struct sprites;

/* NULL without memory. `budget` is in bytes. */
struct sprites *sprites_create(struct fonts *fonts, size_t budget);
void sprites_destroy(struct sprites *sprites);

/* The mask of an item, good until the next call, or NULL without memory. A box gets a disc, whose
 * quarters are its corners; anything else gets a mask the size of its rect. */
pixman_image_t *sprites_mask(struct sprites *sprites, const struct item *item);

/* That mask in the item's colour, blended on a flat ground, as x8r8g8b8; good until the next call.
 * NULL where it is not worth keeping, as when it is asked for the first time. */
pixman_image_t *sprites_blended(struct sprites *sprites, const struct item *item,
                                uint32_t backdrop);
/* A solid image, for the caller to release, or NULL without memory. */
pixman_image_t *solid_image_create(uint32_t colour);

size_t sprites_bytes_held(const struct sprites *sprites);
