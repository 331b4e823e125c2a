#include "gfx/picture.h"

#include "base/utf8.h"
#include "gfx/fonts.h"

/* Draws `from` through the transform onto a new image, and releases `from`. */
static pixman_image_t *transformed(pixman_image_t *from, const pixman_transform_t *transform,
                                   pixman_filter_t filter, int side)
{
    if (!from)
        return NULL;
    pixman_image_t *to = pixman_image_create_bits(PIXMAN_a8r8g8b8, side, side, NULL, 0);
    if (to && pixman_image_set_transform(from, transform) &&
        pixman_image_set_filter(from, filter, NULL, 0))
        pixman_image_composite32(PIXMAN_OP_SRC, from, NULL, to, 0, 0, 0, 0, 0, 0, side, side);
    pixman_image_unref(from);
    return to;
}

/* The glyphs are a little wider than they are high, so they are centred in the square. */
static pixman_image_t *scaled_to(pixman_image_t *from, int side)
{
    if (!from)
        return NULL;
    pixman_fixed_t width = pixman_int_to_fixed(pixman_image_get_width(from));
    pixman_fixed_t height = pixman_int_to_fixed(pixman_image_get_height(from));
    pixman_transform_t transform;
    pixman_transform_init_scale(&transform, width / side, width / side);
    transform.matrix[1][2] = (height - width) / 2;
    return transformed(from, &transform, PIXMAN_FILTER_BILINEAR, side);
}

static pixman_image_t *turned(pixman_image_t *image, int side, enum turn turn)
{
    const pixman_transform_t quarter = {{{0, pixman_fixed_1, 0},
                                         {-pixman_fixed_1, 0, pixman_int_to_fixed(side)},
                                         {0, 0, pixman_fixed_1}}};
    for (int i = 0; i < (int)turn; i++)
        image = transformed(image, &quarter, PIXMAN_FILTER_NEAREST, side);
    return image;
}

pixman_image_t *picture_create(struct fonts *fonts, const char *text, int side, enum turn turn)
{
    const FT_Bitmap *glyph = fonts_picture(fonts, utf8_next(&text));
    if (!glyph)
        return pixman_image_create_bits(PIXMAN_a8r8g8b8, side, side, NULL, 0);
    pixman_image_t *image = pixman_image_create_bits(
        PIXMAN_a8r8g8b8, (int)glyph->width, (int)glyph->rows, (void *)glyph->buffer, glyph->pitch);
    /* A bilinear filter skips pixels when it shrinks by more than half. */
    for (int half = (int)glyph->width / 2; half > side; half /= 2)
        image = scaled_to(image, half);
    return turned(scaled_to(image, side), side, turn);
}
