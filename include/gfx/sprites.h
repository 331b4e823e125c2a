/* A bounded cache of shapes, each drawn once, already turned, as a mask that takes any colour.
 * The ones unused for longest make room. */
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

size_t sprites_bytes_held(const struct sprites *sprites);
