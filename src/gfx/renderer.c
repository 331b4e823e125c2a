#include "gfx/renderer.h"

#include <stdlib.h>
#include <string.h>

#include "gfx/damage.h"
#include "gfx/paint.h"

/* A frame may spend this much on new sprites, in the unit of sprites_cost. A screen's first frame
 * paints all its items too, and so has less. */
enum { ALLOWANCE = 320, COST_OF_PAINTING = 3 };

struct renderer {
    struct surface shadow;
    pixman_image_t *picture; /* the shadow, as pixman sees it */
    struct sprites *sprites;
    struct scene scenes[2], *drawn;
    bool is_behind;
    /* These are of each item, while a frame is painted. */
    struct rect bounds[SCENE_CAPACITY];
    pixman_region32_t exposed[SCENE_CAPACITY];
};

struct renderer *renderer_create(struct fonts *fonts, struct size size, struct error *error)
{
    struct renderer *renderer = calloc(1, sizeof *renderer);
    if (renderer && surface_init(&renderer->shadow, size, error)) {
        renderer->drawn = renderer->scenes;
        renderer->picture = pixman_image_create_bits(PIXMAN_x8r8g8b8, size.width, size.height,
                                                     renderer->shadow.pixels, size.width * 4);
        /* The budget is the size of one frame, which is more than any screen's sprites need. */
        renderer->sprites = sprites_create(fonts, 4 * (size_t)size.width * (size_t)size.height);
        if (renderer->picture && renderer->sprites)
            return renderer;
    }
    renderer_destroy(renderer);
    error_set(error, "no memory to draw at %dx%d", size.width, size.height);
    return NULL;
}

void renderer_destroy(struct renderer *renderer)
{
    if (!renderer)
        return;
    sprites_destroy(renderer->sprites);
    if (renderer->picture)
        pixman_image_unref(renderer->picture);
    surface_finish(&renderer->shadow);
    free(renderer);
}

static void cover(pixman_region32_t *uncovered, const struct item *box)
{
    struct rect parts[SOLID_PART_COUNT];
    pixman_box32_t boxes[SOLID_PART_COUNT];
    int count = item_solid_parts(box, parts);
    for (int i = 0; i < count; i++)
        boxes[i] = box_of_rect(parts[i]);
    pixman_region32_t solid;
    pixman_region32_init_rects(&solid, boxes, count);
    pixman_region32_subtract(uncovered, uncovered, &solid);
    pixman_region32_fini(&solid);
}

/* Front to back, each item gets the part of the damage that nothing solid hides. */
static void find_exposed(struct renderer *renderer, const struct scene *scene,
                         pixman_region32_t *damage)
{
    pixman_region32_t uncovered;
    pixman_region32_init(&uncovered);
    pixman_region32_copy(&uncovered, damage);
    for (int i = scene->count - 1; i >= 0; i--) {
        struct rect bounds = renderer->bounds[i] = item_bounds(&scene->items[i]);
        pixman_region32_init(&renderer->exposed[i]);
        pixman_box32_t box = box_of_rect(bounds);
        pixman_region_overlap_t overlap = pixman_region32_contains_rectangle(&uncovered, &box);
        if (overlap == PIXMAN_REGION_OUT)
            continue;
        if (overlap == PIXMAN_REGION_IN)
            pixman_region32_reset(&renderer->exposed[i], &box);
        else
            pixman_region32_intersect_rect(&renderer->exposed[i], &uncovered, bounds.x, bounds.y,
                                           (unsigned)bounds.width, (unsigned)bounds.height);
        if (item_is_opaque(&scene->items[i]))
            cover(&uncovered, &scene->items[i]);
    }
    pixman_region32_fini(&uncovered);
}

/* Text that moves or grows is a new item in every frame, and would flicker if it were held back.
 * The search starts at `near`, where it most likely ends. */
static bool is_on_show(const struct scene *drawn, int near, const struct item *item)
{
    for (int i = 0; i < drawn->count; i++) {
        const struct item *old = &drawn->items[(near + i) % drawn->count];
        if (old->shape == item->shape && !rect_is_empty(rect_intersection(old->rect, item->rect)) &&
            strcmp(old->text.text, item->text.text) == 0)
            return true;
    }
    return false;
}

/* Copies the items that this frame can afford, which always has one more than the last. */
static void admit(struct renderer *renderer, const struct scene *scene, struct scene *admitted)
{
    int allowance = ALLOWANCE - (renderer->is_behind ? 0 : COST_OF_PAINTING * scene->count);
    int spent = 0;
    renderer->is_behind = false;
    scene_clear(admitted);
    for (const struct item *item = scene->items; item < scene->items + scene->count; item++) {
        bool is_new = item->text.text[0] && !is_on_show(renderer->drawn, admitted->count, item);
        int cost = is_new ? sprites_cost(renderer->sprites, item) : 0;
        if (cost > 0) {
            renderer->is_behind |= spent > 0 && spent + cost > allowance;
            if (renderer->is_behind)
                continue;
            spent += cost;
            sprites_mask(renderer->sprites, item); /* The same text again then costs nothing. */
        }
        admitted->items[admitted->count++] = *item;
    }
}

bool renderer_draw(struct renderer *renderer, const struct scene *wanted, pixman_region32_t *damage)
{
    struct scene *scene = &renderer->scenes[renderer->drawn == renderer->scenes];
    admit(renderer, wanted, scene);
    damage_between(renderer->drawn, scene, damage);
    pixman_region32_intersect_rect(damage, damage, 0, 0, (unsigned)renderer->shadow.size.width,
                                   (unsigned)renderer->shadow.size.height);
    renderer->drawn = scene;

    find_exposed(renderer, scene, damage);
    bool whole = true;
    for (int i = 0; i < scene->count; i++) {
        if (pixman_region32_not_empty(&renderer->exposed[i])) {
            struct backdrop backdrop = backdrop_under(scene, renderer->bounds, i);
            whole &= paint_item(renderer->picture, renderer->sprites, &scene->items[i], &backdrop,
                                &renderer->exposed[i]);
        }
        pixman_region32_fini(&renderer->exposed[i]);
    }
    if (!whole)
        scene_clear(scene);
    return whole;
}

bool renderer_is_behind(const struct renderer *renderer)
{
    return renderer->is_behind;
}

const struct scene *renderer_drawn(const struct renderer *renderer)
{
    return renderer->drawn;
}

const struct surface *renderer_shadow(const struct renderer *renderer)
{
    return &renderer->shadow;
}
