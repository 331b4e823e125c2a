#include "gfx/renderer.h"

#include <stdlib.h>
#include <string.h>

#include "gfx/damage.h"
#include "gfx/paint.h"

/* A frame may spend this much on new sprites, in the unit of sprites_cost, less what it takes to
 * paint each of its items. It makes at least one. */
enum { ALLOWANCE = 420, COST_OF_PAINTING = 2 };

struct renderer {
    struct surface shadow;
    pixman_image_t *picture; /* the shadow, as pixman sees it */
    struct sprites *sprites;
    struct scene drawn;
    bool is_behind;
    /* These are of each item, while a frame is painted. */
    struct rect bounds[SCENE_CAPACITY];
    pixman_region32_t exposed[SCENE_CAPACITY];
};

struct renderer *renderer_create(struct fonts *fonts, struct size size, struct error *error)
{
    struct renderer *renderer = calloc(1, sizeof *renderer);
    if (renderer && surface_init(&renderer->shadow, size, error)) {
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
    pixman_region32_t solid;
    pixman_region32_init(&solid);
    for (int i = item_solid_parts(box, parts) - 1; i >= 0; i--)
        damage_add(&solid, parts[i]);
    pixman_region32_subtract(uncovered, uncovered, &solid);
    pixman_region32_fini(&solid);
}

/* Front to back, each item gets the part of the damage that nothing solid hides. Returns how
 * many items have any. */
static int find_exposed(struct renderer *renderer, const struct scene *scene,
                        pixman_region32_t *damage)
{
    int count = 0;
    pixman_region32_t uncovered;
    pixman_region32_init(&uncovered);
    pixman_region32_copy(&uncovered, damage);
    for (int i = scene->count - 1; i >= 0; i--) {
        struct rect bounds = renderer->bounds[i] = item_bounds(&scene->items[i]);
        pixman_region32_init(&renderer->exposed[i]);
        pixman_box32_t box = {bounds.x, bounds.y, rect_right(bounds), rect_bottom(bounds)};
        pixman_region_overlap_t overlap = pixman_region32_contains_rectangle(&uncovered, &box);
        if (overlap == PIXMAN_REGION_OUT)
            continue;
        count++;
        if (overlap == PIXMAN_REGION_IN)
            pixman_region32_reset(&renderer->exposed[i], &box);
        else
            pixman_region32_intersect_rect(&renderer->exposed[i], &uncovered, bounds.x, bounds.y,
                                           (unsigned)bounds.width, (unsigned)bounds.height);
        if (item_is_opaque(&scene->items[i]))
            cover(&uncovered, &scene->items[i]);
    }
    pixman_region32_fini(&uncovered);
    return count;
}

/* Text that moves or grows is a new item in every frame, and would flicker if it were held back. */
static bool is_on_show(const struct scene *drawn, const struct item *item)
{
    for (const struct item *old = drawn->items; old < drawn->items + drawn->count; old++) {
        if (strcmp(old->text.text, item->text.text) == 0 &&
            !rect_is_empty(rect_intersection(old->rect, item->rect)))
            return true;
    }
    return false;
}

static bool must_wait(struct renderer *renderer, const struct item *item, int allowance, int *spent)
{
    int cost = sprites_cost(renderer->sprites, item);
    if (cost == 0 || is_on_show(&renderer->drawn, item))
        return false;
    renderer->is_behind |= *spent > 0 && *spent + cost > allowance;
    *spent += cost;
    return renderer->is_behind;
}

bool renderer_draw(struct renderer *renderer, const struct scene *scene, pixman_region32_t *damage)
{
    renderer->is_behind = false;
    pixman_region32_clear(damage);
    damage_between(&renderer->drawn, scene, damage);
    pixman_region32_intersect_rect(damage, damage, 0, 0, (unsigned)renderer->shadow.size.width,
                                   (unsigned)renderer->shadow.size.height);
    if (!pixman_region32_not_empty(damage))
        return true;

    int allowance = ALLOWANCE - COST_OF_PAINTING * find_exposed(renderer, scene, damage);
    bool whole = true;
    bool waits[SCENE_CAPACITY];
    for (int i = 0, spent = 0; i < scene->count; i++) {
        bool is_exposed = pixman_region32_not_empty(&renderer->exposed[i]);
        waits[i] = is_exposed && must_wait(renderer, &scene->items[i], allowance, &spent);
        if (is_exposed && !waits[i]) {
            struct backdrop backdrop = backdrop_under(scene, renderer->bounds, i);
            whole &= paint_item(renderer->picture, renderer->sprites, &scene->items[i], &backdrop,
                                &renderer->exposed[i]);
        }
        pixman_region32_fini(&renderer->exposed[i]);
    }
    /* What is left out here is damage in the next frame. */
    scene_clear(&renderer->drawn);
    for (int i = 0; whole && i < scene->count; i++) {
        if (!waits[i])
            renderer->drawn.items[renderer->drawn.count++] = scene->items[i];
    }
    return whole;
}

bool renderer_is_behind(const struct renderer *renderer)
{
    return renderer->is_behind;
}

const struct scene *renderer_drawn(const struct renderer *renderer)
{
    return &renderer->drawn;
}

const struct surface *renderer_shadow(const struct renderer *renderer)
{
    return &renderer->shadow;
}
