#include "gfx/fonts.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include FT_OUTLINE_H

static const unsigned char symbol_face[] = {
#include "symbol_face.inc"
};

static const struct {
    const char *file, *package;
} text_faces[] = {
#include "text_faces.inc"
};

/* Every frame measures its text, and loading a glyph is far slower than remembering it. */
enum { REMEMBERED_GLYPHS = 1021 };

struct fonts {
    FT_Library library;
    FT_Face faces[1 + LENGTH(text_faces)];
    struct {
        uint32_t character;
        struct glyph glyph;
    } remembered[REMEMBERED_GLYPHS];
};

static bool open_text_face(struct fonts *fonts, int number, struct error *error)
{
    const char *folder = getenv("MAKE24_FONT_DIR");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder ? folder : "/usr/share/fonts/truetype",
             text_faces[number].file);
    if (FT_New_Face(fonts->library, path, 0, &fonts->faces[1 + number]) == 0 &&
        FT_IS_SCALABLE(fonts->faces[1 + number]))
        return true;
    return error_set(error, "cannot load the font %s: %s; install the package %s", path,
                     access(path, R_OK) < 0 ? strerror(errno) : "the file is damaged",
                     text_faces[number].package);
}

struct fonts *fonts_create(struct error *error)
{
    struct fonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts || FT_Init_FreeType(&fonts->library) != 0 ||
        FT_New_Memory_Face(fonts->library, symbol_face, sizeof symbol_face, 0, fonts->faces) != 0) {
        error_set(error, "cannot start FreeType");
        goto fail;
    }
    for (int i = 0; i < LENGTH(text_faces); i++) {
        if (!open_text_face(fonts, i, error))
            goto fail;
    }
    return fonts;

fail:
    fonts_destroy(fonts);
    return NULL;
}

void fonts_destroy(struct fonts *fonts)
{
    if (fonts && fonts->library)
        FT_Done_FreeType(fonts->library); /* which closes its faces too */
    free(fonts);
}

static struct glyph load_glyph(const struct fonts *fonts, uint32_t character)
{
    struct glyph glyph = {0};
    for (int i = 0; i < LENGTH(fonts->faces) && glyph.index == 0; i++) {
        glyph.face = fonts->faces[i];
        glyph.index = FT_Get_Char_Index(glyph.face, character);
    }
    if (FT_Load_Glyph(glyph.face, glyph.index, FT_LOAD_NO_SCALE) != 0)
        return (struct glyph){.face = glyph.face};

    FT_BBox box;
    FT_Outline_Get_CBox(&glyph.face->glyph->outline, &box);
    float em = glyph.face->units_per_EM;
    glyph.advance = (float)glyph.face->glyph->advance.x / em;
    glyph.left = (float)box.xMin / em;
    glyph.right = (float)box.xMax / em;
    glyph.bottom = (float)box.yMin / em;
    glyph.top = (float)box.yMax / em;
    return glyph;
}

struct glyph fonts_glyph(struct fonts *fonts, uint32_t character)
{
    uint32_t place = character % REMEMBERED_GLYPHS;
    if (fonts->remembered[place].character != character) {
        fonts->remembered[place].character = character;
        fonts->remembered[place].glyph = load_glyph(fonts, character);
    }
    return fonts->remembered[place].glyph;
}
