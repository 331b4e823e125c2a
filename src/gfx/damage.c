#include "gfx/damage.h"

#include <string.h>

static bool item_equal(const struct item *a, const struct item *b)
{
    return a->rect.x == b->rect.x && /* this test settles most pairs at once */
           rect_equal(a->rect, b->rect) && a->colour == b->colour && a->shape == b->shape &&
           rect_equal(a->clip, b->clip) && a->radius == b->radius && a->edge == b->edge &&
           a->text_size == b->text_size && a->turn == b->turn &&
           strcmp(a->text.text, b->text.text) == 0;
}

void damage_add(pixman_region32_t *damage, struct rect rect)
{
    /* Most changes lie inside earlier damage, and a union would rebuild the whole region. */
    pixman_box32_t box = {rect.x, rect.y, rect_right(rect), rect_bottom(rect)};
    if (pixman_region32_contains_rectangle(damage, &box) != PIXMAN_REGION_IN)
        pixman_region32_union_rect(damage, damage, rect.x, rect.y, (unsigned)rect.width,
                                   (unsigned)rect.height);
}

/* Items are paired off in order. Where only paired items lie, both scenes stack the same things
 * in the same order, so the damage is the items left over on either side. */
void damage_between(const struct scene *before, const struct scene *after,
                    pixman_region32_t *damage)
{
    int unpaired = 0;
    for (int i = 0; i < after->count; i++) {
        int twin = unpaired;
        while (twin < before->count && !item_equal(&before->items[twin], &after->items[i]))
            twin++;
        if (twin == before->count) {
            damage_add(damage, item_bounds(&after->items[i]));
            continue;
        }
        for (; unpaired < twin; unpaired++)
            damage_add(damage, item_bounds(&before->items[unpaired]));
        unpaired++;
    }
    for (; unpaired < before->count; unpaired++)
        damage_add(damage, item_bounds(&before->items[unpaired]));
}
