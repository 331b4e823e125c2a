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
 * The picture then lacks something, and the next call repaints all of it. */
bool renderer_draw(struct renderer *renderer, const struct scene *scene, pixman_region32_t *damage);

const struct surface *renderer_shadow(const struct renderer *renderer);
