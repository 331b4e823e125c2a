/* Scales and turns the colour glyphs that show animals and scenery. A turned picture has exactly
 * the pixels of an upright one. */
#pragma once

#include <pixman.h>

#include "base/geometry.h"

struct fonts;

/* Returns a square a8r8g8b8 image of the text's first character, or NULL without memory. The image
 * is blank if there is no such picture. */
pixman_image_t *picture_create(struct fonts *fonts, const char *text, int side, enum turn turn);
