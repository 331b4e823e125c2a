#include "gfx/paint.h"

struct brush {
    pixman_image_t *picture;
    pixman_image_t *ink;
    const struct item *item;
    const pixman_box32_t *clips;
    int clip_count;
};

static pixman_color_t premultiplied(uint32_t colour)
{
    uint32_t alpha = colour >> 24;
    uint16_t channels[3];
    for (int i = 0; i < 3; i++)
        channels[i] = (uint16_t)(((colour >> (16 - 8 * i) & 0xFF) * alpha + 127) / 255 * 257);
    return (pixman_color_t){channels[0], channels[1], channels[2], (uint16_t)(alpha * 257)};
}

/* Paints `area` through the mask, whose top left lies at `origin`, or evenly without one. */
static void stroke(const struct brush *brush, struct rect area, pixman_image_t *mask,
                   struct point origin)
{
    if (rect_is_empty(area))
        return;
    for (const pixman_box32_t *clip = brush->clips; clip < brush->clips + brush->clip_count;
         clip++) {
        struct rect part = rect_intersection(
            area, (struct rect){clip->x1, clip->y1, clip->x2 - clip->x1, clip->y2 - clip->y1});
        if (rect_is_empty(part))
            continue;
        if (!mask && item_is_opaque(brush->item) &&
            pixman_fill(pixman_image_get_data(brush->picture),
                        pixman_image_get_stride(brush->picture) / 4, 32, part.x, part.y, part.width,
                        part.height, brush->item->colour))
            continue;
        pixman_image_composite32(PIXMAN_OP_OVER, brush->ink, mask, brush->picture, 0, 0,
                                 part.x - origin.x, part.y - origin.y, part.x, part.y, part.width,
                                 part.height);
    }
}

/* Rows across a box, which the corners' arcs cross only within `reach` of either side. */
static void paint_rows(const struct brush *brush, struct rect rows, int reach, pixman_image_t *disc,
                       int disc_top)
{
    struct rect left = rect_cut_left(&rows, reach);
    struct rect right = rect_cut_right(&rows, reach);
    stroke(brush, left, disc, (struct point){left.x, disc_top});
    stroke(brush, rows, NULL, (struct point){0});
    stroke(brush, right, disc,
           (struct point){rect_right(right) - 2 * brush->item->radius, disc_top});
}

/* Filling is several times faster than blending, so the mask is used only along the arcs. */
static void paint_box(const struct brush *brush, pixman_image_t *disc)
{
    int radius = brush->item->radius;
    int rim = item_rim(brush->item);
    struct rect rest = brush->item->rect;
    int upper_disc = rest.y;
    int lower_disc = rect_bottom(rest) - 2 * radius;
    paint_rows(brush, rect_cut_top(&rest, rim), radius, disc, upper_disc);
    paint_rows(brush, rect_cut_top(&rest, radius - rim), rim, disc, upper_disc);
    paint_rows(brush, rect_cut_bottom(&rest, rim), radius, disc, lower_disc);
    paint_rows(brush, rect_cut_bottom(&rest, radius - rim), rim, disc, lower_disc);
    stroke(brush, rest, NULL, (struct point){0});
}

bool paint_item(pixman_image_t *picture, struct sprites *sprites, const struct item *item,
                pixman_region32_t *region)
{
    pixman_image_t *mask = NULL;
    if (item->shape != SHAPE_BOX || item->radius > 0) {
        mask = sprites_mask(sprites, item);
        if (!mask)
            return false;
    }
    pixman_color_t colour = premultiplied(item->colour);
    struct brush brush = {picture, pixman_image_create_solid_fill(&colour), item, NULL, 0};
    if (!brush.ink)
        return false;
    brush.clips = pixman_region32_rectangles(region, &brush.clip_count);

    if (item->shape == SHAPE_BOX)
        paint_box(&brush, mask);
    else
        stroke(&brush, item->rect, mask, (struct point){item->rect.x, item->rect.y});
    pixman_image_unref(brush.ink);
    return true;
}
