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

struct ground ground_under(const struct scene *scene, int index, struct rect area)
{
    struct ground ground = {0};
    for (int i = index - 1; i >= 0 && ground.count < GROUND_LAYERS; i--) {
        if (!touches(&scene->items[i], area))
            continue;
        ground.layers[ground.count++] = &scene->items[i];
        if (fills(&scene->items[i], area))
            break;
    }
    return ground;
}

uint32_t ground_colour(const struct ground *ground, struct rect part)
{
    for (int i = 0; i < ground->count; i++) {
        if (touches(ground->layers[i], part))
            return fills(ground->layers[i], part) ? ground->layers[i]->colour : NO_FLAT_COLOUR;
    }
    return NO_FLAT_COLOUR;
}
