#include "cairo_painter.h"

#include <cairo-ft.h>
#include <err.h>
#include <math.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "gfx/fonts.h"
#include "gfx/sprites.h"
#include "gfx/text.h"

struct cairo_painter {
    struct surface picture;
    cairo_t *cairo;
    struct sprites *shadows;
};

/* These faces are not the game's, since cairo resizes a face. They are never freed, since cairo's
 * caches hold on to them. */
static struct fonts *fonts;

struct cairo_painter *cairo_painter_create(struct size size)
{
    struct error error = {"no memory for cairo"};
    if (!fonts)
        fonts = fonts_create(&error);
    struct cairo_painter *painter = calloc(1, sizeof *painter);
    if (!fonts || !painter || !surface_init(&painter->picture, size, &error) ||
        !(painter->shadows = sprites_create(fonts, 1 << 24)))
        errx(EXIT_FAILURE, "%s", error.text);
    cairo_surface_t *target = cairo_image_surface_create_for_data(
        (unsigned char *)painter->picture.pixels, CAIRO_FORMAT_RGB24, size.width, size.height,
        size.width * 4);
    painter->cairo = cairo_create(target);
    cairo_surface_destroy(target);
    return painter;
}

void cairo_painter_destroy(struct cairo_painter *painter)
{
    cairo_destroy(painter->cairo);
    sprites_destroy(painter->shadows);
    surface_finish(&painter->picture);
    free(painter);
}

static void trace_box(cairo_t *cairo, struct rect rect, int radius)
{
    if (radius <= 0) {
        cairo_rectangle(cairo, rect.x, rect.y, rect.width, rect.height);
        return;
    }
    struct rect centres = rect_grown(rect, -radius);
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, rect_right(centres), rect_bottom(centres), radius, 0, M_PI_2);
    cairo_arc(cairo, centres.x, rect_bottom(centres), radius, M_PI_2, M_PI);
    cairo_arc(cairo, centres.x, centres.y, radius, M_PI, 3 * M_PI_2);
    cairo_arc(cairo, rect_right(centres), centres.y, radius, 3 * M_PI_2, 2 * M_PI);
    cairo_close_path(cairo);
}

static void draw_shadow(struct cairo_painter *painter, const struct item *item)
{
    pixman_image_t *image = sprites_mask(painter->shadows, item);
    cairo_surface_t *mask = cairo_image_surface_create_for_data(
        (unsigned char *)pixman_image_get_data(image), CAIRO_FORMAT_A8, item->rect.width,
        item->rect.height, pixman_image_get_stride(image));
    cairo_mask_surface(painter->cairo, mask, item->rect.x, item->rect.y);
    cairo_surface_destroy(mask);
}

/* Each run of glyphs from one face is one call. */
static void draw_text(cairo_t *cairo, const struct item *item)
{
    struct rect ink = text_measure(fonts, item->text.text, item->text_size);
    struct point pen =
        view_place_point((struct view){item->rect, item->turn}, (struct point){-ink.x, -ink.y});
    cairo_translate(cairo, pen.x + (item->turn == TURN_90 || item->turn == TURN_180),
                    pen.y + (item->turn >= TURN_180));
    cairo_rotate(cairo, item->turn * M_PI_2);
    cairo_set_font_size(cairo, item->text_size);

    cairo_glyph_t run[PHRASE_CAPACITY];
    int count = 0;
    double x = 0;
    FT_Face face = NULL;
    const char *text = item->text.text;
    for (uint32_t character; (character = utf8_next(&text));) {
        struct glyph glyph = *fonts_glyph(fonts, character);
        if (glyph.face != face) {
            cairo_show_glyphs(cairo, run, count);
            count = 0;
            face = glyph.face;
            cairo_font_face_t *font =
                cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING);
            cairo_set_font_face(cairo, font);
            cairo_font_face_destroy(font);
        }
        run[count++] = (cairo_glyph_t){glyph.index, x, 0};
        x += (double)glyph.advance * item->text_size;
    }
    cairo_show_glyphs(cairo, run, count);
}

static double channel(uint32_t colour, int shift)
{
    return (colour >> shift & 0xFF) / 255.0;
}

static void draw_item(struct cairo_painter *painter, const struct item *item)
{
    cairo_t *cairo = painter->cairo;
    cairo_save(cairo);
    if (!rect_equal(item_bounds(item), item->rect)) {
        trace_box(cairo, item->clip, 0);
        cairo_clip(cairo);
    }
    cairo_set_source_rgba(cairo, channel(item->colour, 16), channel(item->colour, 8),
                          channel(item->colour, 0), channel(item->colour, 24));
    if (item->shape == SHAPE_TEXT) {
        draw_text(cairo, item);
    } else if (item->shape == SHAPE_SHADOW) {
        draw_shadow(painter, item);
    } else {
        trace_box(cairo, item->rect, item->radius);
        if (item->shape == SHAPE_RING) {
            trace_box(cairo, rect_grown(item->rect, -item->edge), item->radius - item->edge);
            cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
        }
        cairo_fill(cairo);
    }
    cairo_restore(cairo);
}

void cairo_painter_draw(struct cairo_painter *painter, const struct scene *scene,
                        pixman_region32_t *damage)
{
    int count;
    const pixman_box32_t *boxes = pixman_region32_rectangles(damage, &count);
    cairo_reset_clip(painter->cairo);
    for (const pixman_box32_t *box = boxes; box < boxes + count; box++)
        cairo_rectangle(painter->cairo, box->x1, box->y1, box->x2 - box->x1, box->y2 - box->y1);
    cairo_clip(painter->cairo);

    for (int i = 0; i < scene->count; i++) {
        struct rect bounds = item_bounds(&scene->items[i]);
        pixman_box32_t box = {bounds.x, bounds.y, rect_right(bounds), rect_bottom(bounds)};
        if (pixman_region32_contains_rectangle(damage, &box) != PIXMAN_REGION_OUT)
            draw_item(painter, &scene->items[i]);
    }
    if (cairo_status(painter->cairo) != CAIRO_STATUS_SUCCESS)
        errx(EXIT_FAILURE, "cairo: %s", cairo_status_to_string(cairo_status(painter->cairo)));
}

double cairo_painter_mismatch(const struct cairo_painter *painter, const struct surface *picture)
{
    int count = picture->size.width * picture->size.height;
    int different = 0;
    for (int i = 0; i < count; i++)
        different +=
            fabs(channel(painter->picture.pixels[i], 8) - channel(picture->pixels[i], 8)) > 0.5;
    return (double)different / count;
}
