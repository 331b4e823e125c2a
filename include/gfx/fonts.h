/* The faces of base/faces.h, with a cache of the glyphs that were measured. */
#pragma once

#include "base/faces.h"

/* Every frame measures its text, and loading a glyph is far slower than remembering it. */
enum { REMEMBERED_GLYPHS = 1021 };

struct fonts;

struct fonts *fonts_create(struct error *error);
void fonts_destroy(struct fonts *fonts);

/* The result is valid until the next call. */
const struct glyph *fonts_glyph(struct fonts *fonts, uint32_t character);
/* This is faces_picture. */
const FT_Bitmap *fonts_picture(struct fonts *fonts, uint32_t character);
