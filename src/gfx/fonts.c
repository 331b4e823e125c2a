#include "gfx/fonts.h"

#include <stdlib.h>

struct fonts {
    struct faces *faces;
    struct {
        uint32_t character;
        struct glyph glyph;
    } remembered[REMEMBERED_GLYPHS];
};

struct fonts *fonts_create(struct error *error)
{
    struct fonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts) {
        error_set(error, "there is not enough memory for the fonts");
        return NULL;
    }
    fonts->faces = faces_create(error);
    if (fonts->faces)
        return fonts;
    free(fonts);
    return NULL;
}

void fonts_destroy(struct fonts *fonts)
{
    if (fonts)
        faces_destroy(fonts->faces);
    free(fonts);
}

const struct glyph *fonts_glyph(struct fonts *fonts, uint32_t character)
{
    uint32_t place = character % REMEMBERED_GLYPHS;
    if (fonts->remembered[place].character != character) {
        fonts->remembered[place].character = character;
        fonts->remembered[place].glyph = faces_glyph(fonts->faces, character);
    }
    return &fonts->remembered[place].glyph;
}

const FT_Bitmap *fonts_picture(struct fonts *fonts, uint32_t character)
{
    return faces_picture(fonts->faces, character);
}
