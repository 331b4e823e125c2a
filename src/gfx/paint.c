#include "gfx/paint.h"

#include <string.h>
#include <wchar.h>

/* A painter paints one item. It fetches each image when first needed, and holds a reference. */
struct painter {
    pixman_image_t *picture;
    struct sprites *sprites;
    const struct item *item;
    const struct backdrop *backdrop;
    const pixman_box32_t *clips;
    int clip_count;

    pixman_image_t *mask;
    pixman_image_t *blended; /* or NULL */
    uint32_t blended_on;     /* the first flat backdrop that the item met */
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

/* Copying is several times faster than blending. Returns false without a blended sprite to copy. */
static bool copy_blended(struct painter *painter, struct rect part, struct point from)
{
    uint32_t under = backdrop_colour(painter->backdrop, part);
    if (under == NO_FLAT_COLOUR)
        return false;
    if (painter->blended_on == NO_FLAT_COLOUR) {
        painter->blended_on = under;
        painter->blended = held(sprites_blended(painter->sprites, painter->item, under));
    }
    if (!painter->blended || under != painter->blended_on)
        return false;
    const uint32_t *source = pixel_of(painter->blended, from);
    uint32_t *target = pixel_of(painter->picture, (struct point){part.x, part.y});
    ptrdiff_t source_stride = pixman_image_get_stride(painter->blended) / 4;
    ptrdiff_t target_stride = pixman_image_get_stride(painter->picture) / 4;
    for (int y = 0; y < part.height; y++)
        memcpy(target + y * target_stride, source + y * source_stride,
               (size_t)part.width * sizeof *target);
    return true;
}

/* Most parts are narrow, and libc copies a short row faster than pixman fills it. */
static bool fill(const struct painter *painter, struct rect part)
{
    if (!item_is_opaque(painter->item))
        return false;
    uint32_t *first = pixel_of(painter->picture, (struct point){part.x, part.y});
    ptrdiff_t stride = pixman_image_get_stride(painter->picture) / 4;
    _Static_assert(sizeof(wchar_t) == sizeof *first, "a wide character must be a pixel");
    wmemset((wchar_t *)first, (wchar_t)painter->item->colour, (size_t)part.width);
    for (int y = 1; y < part.height; y++)
        memcpy(first + y * stride, first, (size_t)part.width * sizeof *first);
    return true;
}

static void blend(struct painter *painter, struct rect part, bool is_masked, struct point from)
{
    if (is_masked && !painter->mask)
        painter->mask = held(sprites_mask(painter->sprites, painter->item));
    painter->failed |=
        (is_masked && !painter->mask) ||
        !sprites_blend(painter->sprites, painter->item, is_masked ? painter->mask : NULL, from,
                       painter->picture, part);
}

/* Paints `area` through the mask, whose top left lies at *origin. With NULL it uses no mask. */
static void paint_area(struct painter *painter, struct rect area, const struct point *origin)
{
    if (rect_is_empty(area))
        return;
    for (const pixman_box32_t *clip = painter->clips; clip < painter->clips + painter->clip_count;
         clip++) {
        if (clip->y2 <= area.y || clip->y1 >= area.y + area.height)
            continue;
        struct rect part = rect_intersection(
            area, (struct rect){clip->x1, clip->y1, clip->x2 - clip->x1, clip->y2 - clip->y1});
        if (rect_is_empty(part))
            continue;
        struct point from = {origin ? part.x - origin->x : 0, origin ? part.y - origin->y : 0};
        if (!(origin ? copy_blended(painter, part, from) : fill(painter, part)))
            blend(painter, part, origin != NULL, from);
    }
}

/* Paints rows of a box. The corners' arcs cross these rows only within `reach` of either side. */
static void paint_rows(struct painter *painter, struct rect rows, int reach, int disc_top)
{
    struct rect left = rect_cut_left(&rows, reach);
    struct rect right = rect_cut_right(&rows, reach);
    paint_area(painter, left, &(struct point){left.x, disc_top});
    paint_area(painter, rows, NULL);
    paint_area(painter, right,
               &(struct point){rect_right(right) - 2 * painter->item->radius, disc_top});
}

/* Filling is fastest of all, so the mask is used only along the arcs. */
static void paint_box(struct painter *painter)
{
    int radius = painter->item->radius;
    int rim = item_rim(painter->item);
    struct rect rest = painter->item->rect;
    int upper_disc = rest.y;
    int lower_disc = rect_bottom(rest) - 2 * radius;
    paint_rows(painter, rect_cut_top(&rest, rim), radius, upper_disc);
    paint_rows(painter, rect_cut_top(&rest, radius - rim), rim, upper_disc);
    paint_rows(painter, rect_cut_bottom(&rest, rim), radius, lower_disc);
    paint_rows(painter, rect_cut_bottom(&rest, radius - rim), rim, lower_disc);
    paint_area(painter, rest, NULL);
}

bool paint_item(pixman_image_t *picture, struct sprites *sprites, const struct item *item,
                const struct backdrop *backdrop, pixman_region32_t *region)
{
    struct painter painter = {picture, sprites, item, backdrop};
    painter.clips = pixman_region32_rectangles(region, &painter.clip_count);
    /* A small disc is its own mask, and one piece costs less than four. */
    bool is_dot = item->rect.width == 2 * item->radius && item->rect.height == 2 * item->radius &&
                  item_rim(item) == item->radius;
    if (item->shape == SHAPE_BOX && !is_dot)
        paint_box(&painter);
    else
        paint_area(&painter, item->rect, &(struct point){item->rect.x, item->rect.y});
    release(painter.mask);
    release(painter.blended);
    return !painter.failed;
}
