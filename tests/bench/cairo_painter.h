/* The benchmark's second reference: cairo drawing a scene as its users would, with paths for boxes
 * and its own glyph cache for text. It has no blur, so it is lent the game's masks for shadows. */
#pragma once

#include "gfx/scene.h"
#include "gfx/surface.h"

struct cairo_painter;

/* Ends the program on a failure. */
struct cairo_painter *cairo_painter_create(struct size size);
void cairo_painter_destroy(struct cairo_painter *painter);

void cairo_painter_draw(struct cairo_painter *painter, const struct scene *scene,
                        pixman_region32_t *damage);

/* Returns the share of pixels in which cairo's picture plainly differs from `picture`. */
double cairo_painter_mismatch(const struct cairo_painter *painter, const struct surface *picture);
