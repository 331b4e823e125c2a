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

static bool touches(const struct item *item, struct rect area)
{
    struct rect rect = item->rect;
    return rect.x < rect_right(area) && area.x < rect_right(rect) && rect.y < rect_bottom(area) &&
           area.y < rect_bottom(rect) && !rect_is_empty(rect_intersection(item_bounds(item), area));
}

struct backdrop backdrop_under(const struct scene *scene, int index, struct rect area)
{
    struct backdrop backdrop = {0};
    for (int i = index - 1; i >= 0 && backdrop.count < BACKDROP_LAYERS; i--) {
        if (!touches(&scene->items[i], area))
            continue;
        backdrop.layers[backdrop.count++] = &scene->items[i];
        if (fills(&scene->items[i], area))
            break;
    }
    return backdrop;
}

uint32_t backdrop_colour(const struct backdrop *backdrop, struct rect part)
{
    for (int i = 0; i < backdrop->count; i++) {
        if (touches(backdrop->layers[i], part))
            return fills(backdrop->layers[i], part) ? backdrop->layers[i]->colour : NO_FLAT_COLOUR;
    }
    return NO_FLAT_COLOUR;
}
