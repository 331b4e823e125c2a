/* Keeps the shadow picture, in ordinary memory, equal to the latest scene by repainting only what
 * changed and is not hidden. */
#pragma once

#include "gfx/scene.h"
#include "gfx/surface.h"

struct fonts;
struct renderer;

struct renderer *renderer_create(struct fonts *fonts, struct size size, struct error *error);
void renderer_destroy(struct renderer *renderer);

/* Sets *damage, an initialised region, to the pixels repainted. Returns false when memory ran out.
 * The picture then lacks something, and the next call repaints all of it.
 *
 * One call draws only so much new text and so many new pictures, so a screen that is full of them
 * fills in over several frames. Nothing that is on show is ever held back. */
bool renderer_draw(struct renderer *renderer, const struct scene *wanted,
                   pixman_region32_t *damage);
/* Returns whether the last call has held anything back for the next. */
bool renderer_is_behind(const struct renderer *renderer);
/* Returns the items that the shadow picture shows. */
const struct scene *renderer_drawn(const struct renderer *renderer);

const struct surface *renderer_shadow(const struct renderer *renderer);
