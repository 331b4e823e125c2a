/* Holds the font faces that text is drawn from, on the screen and on paper: first the project's
 * symbols, which are built into the program, then the faces in fonts/faces.txt. A character comes
 * from the first face that has it. Only one thread at a time may use a struct faces. */
#pragma once

#include <stdint.h>

#include <ft2build.h>
#include FT_FREETYPE_H

#include "base/error.h"
#include "base/phrase.h"

struct faces;

/* Measures are in ems, with y growing upward from the baseline. */
struct glyph {
    FT_Face face;
    FT_UInt index; /* 0, the face's empty box, when no face has the character */
    float advance, left, right, bottom, top;
};

/* Looks for the text faces under $MAKE24_FONT_DIR, or else where Debian installs them. */
struct faces *faces_create(struct error *error);
void faces_destroy(struct faces *faces);
/* Lists the Debian packages of the text faces. */
struct phrase faces_packages(void);

struct glyph faces_glyph(struct faces *faces, uint32_t character);
/* Returns the character's picture in premultiplied BGRA, valid until the next call. Returns NULL if
 * there is none, or if the face of pictures is missing, which the game can do without. */
const FT_Bitmap *faces_picture(struct faces *faces, uint32_t character);
