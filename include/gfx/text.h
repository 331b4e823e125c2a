/* Measures and draws one line of UTF-8. A size is the em in pixels. Glyphs are not hinted, so text
 * scales evenly and a turned line has exactly the pixels of an upright one. */
#pragma once

#include <math.h>

#include "base/error.h"
#include "gfx/mask.h"

struct fonts;
struct glyph;

/* Returns the bounds of the line's pixels, for a pen that starts at 0, 0 on the baseline. */
struct rect text_measure(struct fonts *fonts, const char *text, int size);

/* A ruler measures a line as it grows, and agrees with text_measure. It starts as RULER_START. */
struct ruler {
    float pen, left, right, bottom, top; /* in ems */
};
#define RULER_START ((struct ruler){0, INFINITY, -INFINITY, INFINITY, -INFINITY})
void ruler_add(struct ruler *ruler, const struct glyph *glyph);
struct rect ruler_bounds(const struct ruler *ruler, int size);

/* Returns whether every character has a glyph. */
bool text_is_drawable(struct fonts *fonts, const char *text);

/* Draws onto a blank mask, whose size must be that of text_measure, turned by `turn`. */
void text_draw(struct fonts *fonts, const char *text, int size, enum turn turn,
               const struct mask *mask);
