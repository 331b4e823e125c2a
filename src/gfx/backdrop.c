#include "gfx/backdrop.h"

static bool fills(const struct item *item, struct rect area)
{
    struct rect parts[SOLID_PART_COUNT];
    int count = item_solid_parts(item, parts);
    for (int i = 0; i < count; i++) {
        if (rect_equal(rect_intersection(parts[i], area), area))
            return true;
    }
    return false;
}

/* This has no branches, since they would be hard to predict. */
static bool overlap(struct rect a, struct rect b)
{
    return (int)(a.x < rect_right(b)) & (int)(b.x < rect_right(a)) & (int)(a.y < rect_bottom(b)) &
           (int)(b.y < rect_bottom(a));
}

struct backdrop backdrop_under(const struct scene *scene, const struct rect *bounds, int index)
{
    struct backdrop backdrop = {0};
    /* Blending a speck costs less than looking under it. */
    if (bounds[index].width * bounds[index].height < 200)
        return backdrop;
    for (int i = index - 1; i >= 0; i--) {
        if (!overlap(bounds[i], bounds[index]))
            continue;
        backdrop.layers[backdrop.count++] = &scene->items[i];
        if (backdrop.count == BACKDROP_LAYERS || fills(&scene->items[i], bounds[index]))
            break;
    }
    return backdrop;
}

uint32_t backdrop_colour(const struct backdrop *backdrop, struct rect part)
{
    for (int i = 0; i < backdrop->count; i++) {
        if (overlap(item_bounds(backdrop->layers[i]), part))
            return fills(backdrop->layers[i], part) ? backdrop->layers[i]->colour : NO_FLAT_COLOUR;
    }
    return NO_FLAT_COLOUR;
}
