#include "gfx/scene.h"

void scene_clear(struct scene *scene)
{
    scene->count = 0;
    scene->overflowed = false;
}

void scene_add(struct scene *scene, const struct item *item)
{
    if (item->colour >> 24 == 0 || rect_is_empty(item_bounds(item)))
        return;
    if (scene->count == SCENE_CAPACITY)
        scene->overflowed = true;
    else
        scene->items[scene->count++] = *item;
}

struct rect item_bounds(const struct item *item)
{
    return rect_intersection(item->rect, item->clip);
}

bool item_is_opaque(const struct item *item)
{
    return item->shape == SHAPE_BOX && item->colour >> 24 == 0xFF;
}

/* An arc cuts 1 - 1/√2 of its radius off a corner. Small corners are not worth splitting up. */
int item_rim(const struct item *box)
{
    return box->radius < 32 ? box->radius : box->radius * 3 / 10 + 1;
}

int item_solid_parts(const struct item *item, struct rect parts[SOLID_PART_COUNT])
{
    if (!item_is_opaque(item))
        return 0;
    const struct rect whole[] = {rect_inset(item->rect, 0, item->radius),
                                 rect_inset(item->rect, item->radius, 0),
                                 rect_grown(item->rect, -item_rim(item))};
    int count = 0;
    for (int i = 0; i < (item->radius > 0 ? SOLID_PART_COUNT : 1); i++) {
        parts[count] = rect_intersection(whole[i], item->clip);
        count += !rect_is_empty(parts[count]);
    }
    return count;
}
