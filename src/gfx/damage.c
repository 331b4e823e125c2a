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

/* A region is made from all the boxes at once, since each union would rebuild the whole of it. */
struct boxes {
    int count;
    pixman_box32_t all[2 * SCENE_CAPACITY];
};

/* Most changes lie inside the one before, as a card's figures do. */
static void add(struct boxes *boxes, const struct item *item)
{
    pixman_box32_t box = box_of_rect(item_bounds(item));
    for (int i = max_int(0, boxes->count - 2); i < boxes->count; i++) {
        const pixman_box32_t *old = &boxes->all[i];
        if (box.x1 >= old->x1 && box.x2 <= old->x2 && box.y1 >= old->y1 && box.y2 <= old->y2)
            return;
    }
    boxes->all[boxes->count++] = box;
}

/* Items are paired off in order. Where only paired items lie, both scenes stack the same things
 * in the same order, so the damage is the items left over on either side. */
void damage_between(const struct scene *before, const struct scene *after,
                    pixman_region32_t *damage)
{
    struct boxes boxes;
    boxes.count = 0;
    int unpaired = 0;
    for (int i = 0; i < after->count; i++) {
        int twin = unpaired;
        while (twin < before->count && !item_equal(&before->items[twin], &after->items[i]))
            twin++;
        if (twin == before->count) {
            add(&boxes, &after->items[i]);
            continue;
        }
        for (; unpaired < twin; unpaired++)
            add(&boxes, &before->items[unpaired]);
        unpaired++;
    }
    for (; unpaired < before->count; unpaired++)
        add(&boxes, &before->items[unpaired]);
    pixman_region32_fini(damage);
    pixman_region32_init_rects(damage, boxes.all, boxes.count);
}
