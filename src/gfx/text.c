#include "gfx/text.h"

#include "base/utf8.h"
#include "gfx/fonts.h"
#include FT_OUTLINE_H

/* Unlike fminf and fmaxf, these functions are always compiled inline. */
static float lesser(float a, float b)
{
    return a < b ? a : b;
}

static float greater(float a, float b)
{
    return a > b ? a : b;
}

void ruler_add(struct ruler *ruler, const struct glyph *glyph)
{
    if (glyph->top > glyph->bottom) {
        ruler->left = lesser(ruler->left, ruler->pen + glyph->left);
        ruler->right = greater(ruler->right, ruler->pen + glyph->right);
        ruler->bottom = lesser(ruler->bottom, glyph->bottom);
        ruler->top = greater(ruler->top, glyph->top);
    }
    ruler->pen += glyph->advance;
}

struct rect ruler_bounds(const struct ruler *ruler, int size)
{
    if (ruler->top < ruler->bottom)
        return (struct rect){0};
    float scale = (float)size;
    int x = (int)floorf(ruler->left * scale);
    int y = (int)floorf(-ruler->top * scale);
    return (struct rect){x, y, (int)ceilf(ruler->right * scale) - x,
                         (int)ceilf(-ruler->bottom * scale) - y};
}

struct rect text_measure(struct fonts *fonts, const char *text, int size)
{
    struct ruler ruler = RULER_START;
    for (uint32_t character; (character = utf8_next(&text));)
        ruler_add(&ruler, fonts_glyph(fonts, character));
    return ruler_bounds(&ruler, size);
}

bool text_is_drawable(struct fonts *fonts, const char *text)
{
    for (uint32_t character; (character = utf8_next(&text));) {
        if (character == UTF8_INVALID || fonts_glyph(fonts, character)->index == 0)
            return false;
    }
    return true;
}

/* A target maps FreeType's pixels, counted right and up from the bottom left, to a turned mask. */
struct target {
    uint8_t *origin;
    int step_right, step_up;
};

static int offset_in(const struct mask *mask, struct view view, int right, int up)
{
    struct point upright = {right, view_bounds(view).height - 1 - up};
    struct point pixel = view_place_point(view, upright);
    return pixel.y * mask->stride + pixel.x;
}

/* Coverage adds up, since neighbouring glyphs may share a pixel. */
static void add_spans(int y, int count, const FT_Span *spans, void *data)
{
    const struct target *target = data;
    uint8_t *row = target->origin + y * target->step_up;
    int step = target->step_right;
    for (int i = 0; i < count; i++) {
        FT_Span span = spans[i];
        uint8_t *pixel = row + span.x * step;
        if (span.coverage == 255) {
            for (int left = span.len; left > 0; left--, pixel += step)
                *pixel = 255;
        } else {
            for (int left = span.len; left > 0; left--, pixel += step)
                *pixel = (uint8_t)min_int(255, *pixel + span.coverage);
        }
    }
}

void text_draw(struct fonts *fonts, const char *text, int size, enum turn turn,
               const struct mask *mask)
{
    struct rect ink = text_measure(fonts, text, size);
    struct view view = {rect_of_size(mask->size), turn};
    int origin = offset_in(mask, view, 0, 0);
    struct target target = {mask->coverage + origin, offset_in(mask, view, 1, 0) - origin,
                            offset_in(mask, view, 0, 1) - origin};
    FT_Raster_Params raster = {
        .flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
        .gray_spans = add_spans,
        .user = &target,
        .clip_box = {0, 0, ink.width, ink.height},
    };

    float pen = 0;
    for (uint32_t character; (character = utf8_next(&text));) {
        struct glyph glyph = *fonts_glyph(fonts, character);
        if (FT_Load_Glyph(glyph.face, glyph.index, FT_LOAD_NO_SCALE) == 0) {
            /* The rasteriser takes outlines in 64ths of a pixel. */
            FT_Outline *outline = &glyph.face->glyph->outline;
            FT_Fixed scale = FT_DivFix(size * 64, glyph.face->units_per_EM);
            FT_Outline_Transform(outline, &(FT_Matrix){.xx = scale, .yy = scale});
            FT_Outline_Translate(outline, round_int(pen * (float)size * 64) - ink.x * 64,
                                 rect_bottom(ink) * 64);
            FT_Outline_Render(glyph.face->glyph->library, outline, &raster);
        }
        pen += glyph.advance;
    }
}
