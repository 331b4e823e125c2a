#include "gfx/paint.h"

#include <string.h>

/* Its images are fetched when first needed, and it holds a reference to each. */
struct brush {
    pixman_image_t *picture;
    struct sprites *sprites;
    const struct item *item;
    const struct ground *ground;
    const pixman_box32_t *clips;
    int clip_count;

    pixman_image_t *ink, *mask;
    pixman_image_t *print; /* or NULL */
    uint32_t print_ground; /* the first flat colour that it met */
    bool failed;
};

static pixman_image_t *held(pixman_image_t *image)
{
    return image ? pixman_image_ref(image) : NULL;
}

static void release(pixman_image_t *image)
{
    if (image)
        pixman_image_unref(image);
}

static uint32_t *pixel_of(pixman_image_t *image, struct point at)
{
    return pixman_image_get_data(image) + (ptrdiff_t)at.y * pixman_image_get_stride(image) / 4 +
           at.x;
}

/* Copying is several times faster than blending. False where there is no print to copy. */
static bool copy_print(struct brush *brush, struct rect part, struct point from)
{
    uint32_t ground = ground_colour(brush->ground, part);
    if (ground == NO_FLAT_COLOUR)
        return false;
    if (brush->print_ground == NO_FLAT_COLOUR) {
        brush->print_ground = ground;
        brush->print = held(sprites_print(brush->sprites, brush->item, ground));
    }
    if (!brush->print || ground != brush->print_ground)
        return false;
    const uint32_t *source = pixel_of(brush->print, from);
    uint32_t *target = pixel_of(brush->picture, (struct point){part.x, part.y});
    ptrdiff_t source_stride = pixman_image_get_stride(brush->print) / 4;
    ptrdiff_t target_stride = pixman_image_get_stride(brush->picture) / 4;
    for (int y = 0; y < part.height; y++)
        memcpy(target + y * target_stride, source + y * source_stride,
               (size_t)part.width * sizeof *target);
    return true;
}

static bool fill(const struct brush *brush, struct rect part)
{
    return item_is_opaque(brush->item) &&
           pixman_fill(pixman_image_get_data(brush->picture),
                       pixman_image_get_stride(brush->picture) / 4, 32, part.x, part.y, part.width,
                       part.height, brush->item->colour);
}

static void blend(struct brush *brush, struct rect part, bool is_masked, struct point from)
{
    if (!brush->ink)
        brush->ink = sprites_ink(brush->item->colour);
    if (is_masked && !brush->mask)
        brush->mask = held(sprites_mask(brush->sprites, brush->item));
    brush->failed |= !brush->ink || (is_masked && !brush->mask);
    if (!brush->failed)
        pixman_image_composite32(PIXMAN_OP_OVER, brush->ink, is_masked ? brush->mask : NULL,
                                 brush->picture, 0, 0, from.x, from.y, part.x, part.y, part.width,
                                 part.height);
}

/* Paints `area` through the mask, whose top left lies at *origin, or evenly for NULL. */
static void stroke(struct brush *brush, struct rect area, const struct point *origin)
{
    if (rect_is_empty(area))
        return;
    for (const pixman_box32_t *clip = brush->clips; clip < brush->clips + brush->clip_count;
         clip++) {
        if (clip->y2 <= area.y || clip->y1 >= area.y + area.height)
            continue;
        struct rect part = rect_intersection(
            area, (struct rect){clip->x1, clip->y1, clip->x2 - clip->x1, clip->y2 - clip->y1});
        if (rect_is_empty(part))
            continue;
        struct point from = {origin ? part.x - origin->x : 0, origin ? part.y - origin->y : 0};
        if (!(origin ? copy_print(brush, part, from) : fill(brush, part)))
            blend(brush, part, origin != NULL, from);
    }
}

/* Rows across a box, which the corners' arcs cross only within `reach` of either side. */
static void paint_rows(struct brush *brush, struct rect rows, int reach, int disc_top)
{
    struct rect left = rect_cut_left(&rows, reach);
    struct rect right = rect_cut_right(&rows, reach);
    stroke(brush, left, &(struct point){left.x, disc_top});
    stroke(brush, rows, NULL);
    stroke(brush, right, &(struct point){rect_right(right) - 2 * brush->item->radius, disc_top});
}

/* Filling is fastest of all, so the mask is used only along the arcs. */
static void paint_box(struct brush *brush)
{
    int radius = brush->item->radius;
    int rim = item_rim(brush->item);
    struct rect rest = brush->item->rect;
    int upper_disc = rest.y;
    int lower_disc = rect_bottom(rest) - 2 * radius;
    paint_rows(brush, rect_cut_top(&rest, rim), radius, upper_disc);
    paint_rows(brush, rect_cut_top(&rest, radius - rim), rim, upper_disc);
    paint_rows(brush, rect_cut_bottom(&rest, rim), radius, lower_disc);
    paint_rows(brush, rect_cut_bottom(&rest, radius - rim), rim, lower_disc);
    stroke(brush, rest, NULL);
}

bool paint_item(pixman_image_t *picture, struct sprites *sprites, const struct item *item,
                const struct ground *ground, pixman_region32_t *region)
{
    struct brush brush = {picture, sprites, item, ground};
    brush.clips = pixman_region32_rectangles(region, &brush.clip_count);
    if (item->shape == SHAPE_BOX)
        paint_box(&brush);
    else
        stroke(&brush, item->rect, &(struct point){item->rect.x, item->rect.y});
    release(brush.ink);
    release(brush.mask);
    release(brush.print);
    return !brush.failed;
}
