#include "base/faces.h"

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
} listed[] = {
#include "faces.inc"
};
enum { TEXT_FACES = LENGTH(listed) - 1 };

struct faces {
    FT_Library library;
    FT_Face list[1 + TEXT_FACES];
    FT_Face pictures; /* or NULL */
};

static FT_Face open_face(struct faces *faces, int number, char path[PATH_MAX])
{
    const char *folder = getenv("MAKE24_FONT_DIR");
    snprintf(path, PATH_MAX, "%s/%s", folder ? folder : "/usr/share/fonts/truetype",
             listed[number].file);
    FT_Face face;
    return FT_New_Face(faces->library, path, 0, &face) == 0 ? face : NULL;
}

static bool open_text_face(struct faces *faces, int number, struct error *error)
{
    char path[PATH_MAX];
    FT_Face face = faces->list[1 + number] = open_face(faces, number, path);
    if (face && FT_IS_SCALABLE(face))
        return true;
    return error_set(error, "cannot load the font %s: %s; install the package %s", path,
                     access(path, R_OK) < 0 ? strerror(errno) : "the file is damaged",
                     listed[number].package);
}

struct faces *faces_create(struct error *error)
{
    struct faces *faces = calloc(1, sizeof *faces);
    if (!faces || FT_Init_FreeType(&faces->library) != 0 ||
        FT_New_Memory_Face(faces->library, symbol_face, sizeof symbol_face, 0, faces->list) != 0) {
        error_set(error, "cannot start FreeType");
        goto fail;
    }
    for (int i = 0; i < TEXT_FACES; i++) {
        if (!open_text_face(faces, i, error))
            goto fail;
    }
    faces->pictures = open_face(faces, TEXT_FACES, (char[PATH_MAX]){""});
    return faces;

fail:
    faces_destroy(faces);
    return NULL;
}

void faces_destroy(struct faces *faces)
{
    if (faces && faces->library)
        FT_Done_FreeType(faces->library); /* which closes its faces too */
    free(faces);
}

struct phrase faces_packages(void)
{
    struct phrase list = {""};
    for (int i = 0; i < TEXT_FACES; i++)
        phrase_append(&list, "%s%s", i ? ", " : "", listed[i].package);
    return list;
}

struct glyph faces_glyph(struct faces *faces, uint32_t character)
{
    struct glyph glyph = {0};
    for (int i = 0; i < LENGTH(faces->list) && glyph.index == 0; i++) {
        glyph.face = faces->list[i];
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

const FT_Bitmap *faces_picture(struct faces *faces, uint32_t character)
{
    FT_Face face = faces->pictures;
    bool is_loaded = face && FT_Select_Size(face, 0) == 0 &&
                     FT_Load_Char(face, character, FT_LOAD_COLOR) == 0 &&
                     face->glyph->bitmap.pixel_mode == FT_PIXEL_MODE_BGRA;
    return is_loaded ? &face->glyph->bitmap : NULL;
}
