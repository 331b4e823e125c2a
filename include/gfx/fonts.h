/* The faces that text is drawn from: the project's symbols, which are built into the program, then
 * those in fonts/faces.txt. A character comes from the first face that has it. */
#pragma once

#include <stdint.h>

#include <ft2build.h>
#include FT_FREETYPE_H

#include "base/error.h"

struct fonts;

/* Measures are in ems, with y growing upward from the baseline. */
struct glyph {
    FT_Face face;
    FT_UInt index; /* 0, the face's empty box, when no face has the character */
    float advance, left, right, bottom, top;
};

/* Looks for the text faces under $MAKE24_FONT_DIR, or else where Debian installs them. */
struct fonts *fonts_create(struct error *error);
void fonts_destroy(struct fonts *fonts);

struct glyph fonts_glyph(struct fonts *fonts, uint32_t character);
