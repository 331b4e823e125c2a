#include "inspect.h"

#include <math.h>
#include <string.h>

#include "gfx/text.h"
#include "ui/symbols.h"
#include "ui/theme.h"

static bool overlap(struct rect a, struct rect b)
{
    return !rect_is_empty(rect_intersection(a, b));
}

static bool within(struct rect inner, struct rect outer)
{
    return rect_equal(rect_intersection(inner, outer), inner);
}

static bool box_has_point(const struct item *box, int x, int y)
{
    struct rect core = rect_grown(box->rect, -box->radius);
    int beside = x - clamp_int(x, core.x, rect_right(core));
    int above = y - clamp_int(y, core.y, rect_bottom(core));
    return beside * beside + above * above <= box->radius * box->radius;
}

static bool box_holds(const struct item *box, struct rect ink)
{
    return box_has_point(box, ink.x, ink.y) && box_has_point(box, rect_right(ink), ink.y) &&
           box_has_point(box, ink.x, rect_bottom(ink)) &&
           box_has_point(box, rect_right(ink), rect_bottom(ink));
}

static bool box_touches(const struct item *box, struct rect ink)
{
    struct point middle = rect_centre(box->rect);
    return overlap(box->rect, ink) &&
           box_has_point(box, clamp_int(middle.x, ink.x, rect_right(ink)),
                         clamp_int(middle.y, ink.y, rect_bottom(ink)));
}

static bool hides(const struct item *item, struct rect ink)
{
    struct item hollow = {.rect = rect_grown(item->rect, -item->edge),
                          .radius = max_int(0, item->radius - item->edge)};
    if (item->shape == SHAPE_SHADOW ||
        ((item->shape == SHAPE_RING || item->shape == SHAPE_DASHES) && box_holds(&hollow, ink)))
        return false;
    return box_touches(item, ink);
}

/* This follows the definition in WCAG 2. */
static double luminance(uint32_t colour)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double total = 0;
    for (int i = 0; i < 3; i++) {
        double channel = (colour >> 8 * i & 0xFF) / 255.0;
        total += weights[i] *
                 (channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4));
    }
    return total;
}

static double contrast(uint32_t a, uint32_t b)
{
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return ratio < 1 ? 1 / ratio : ratio;
}

static const char *fault_of_text(const struct page *page, int index,
                                 const struct standards *standards)
{
    const struct scene *scene = &page->scene;
    const struct item *text = &scene->items[index];
    /* The banners about a missing touchscreen and about idling are meant to cover things. */
    const struct hit_target *asking = hit_targets_named(&page->hit_targets, "still_there");
    bool lacks_touch = hit_targets_named(&page->hit_targets, "no_touch");
    for (int i = index + 1; i < scene->count && (lacks_touch || asking); i++) {
        const struct item *item = &scene->items[i];
        if ((asking ? rect_equal(item->rect, asking->rect) : item->colour == COLOUR_CORAL) &&
            overlap(item->rect, text->rect))
            return NULL;
    }
    if (!text_is_drawable(page->fonts, text->text.text))
        return "lacks a glyph, or was cut short";
    if (!within(text->rect, text->clip))
        return "runs off its part of the panel";
    /* A star is an ornament, which may lie over an edge, and is faint until it is earned. */
    if (strcmp(text->text.text, SYMBOL_STAR) == 0)
        return NULL;
    if (text->text_size < standards->text_pixels ||
        (float)text->text_size < standards->text_mm * standards->down_per_mm)
        return "is too small to read";
    for (int i = index + 1; i < scene->count; i++) {
        if (hides(&scene->items[i], text->rect))
            return scene->items[i].shape == SHAPE_TEXT ? "overlaps other text" : "is covered";
    }

    const struct item *background = text;
    while (background->shape != SHAPE_BOX || !box_touches(background, text->rect))
        background--;
    if (!box_holds(background, text->rect))
        return "runs over the edge of what it is written on";
    if (text->colour >> 24 != 0xFF || contrast(text->colour, background->colour) < 4.5)
        return "has a contrast under 4.5";
    return NULL;
}

static const char *fault_of_hit_target(const struct hit_targets *hit_targets, int index,
                                       struct size panel, const struct standards *standards)
{
    const struct hit_target *hit = &hit_targets->all[index];
    if (hit_targets_named(hit_targets, hit->name) != hit)
        return "shares its name";
    if (rect_is_empty(hit->rect) && !hit->enabled)
        return NULL;
    if (!within(hit->rect, rect_of_size(panel)))
        return "runs off the panel";
    if (!hit->control)
        return NULL;
    if ((float)hit->rect.width < standards->control_mm * standards->across_per_mm ||
        (float)hit->rect.height < standards->control_mm * standards->down_per_mm)
        return "is too small for a finger";
    for (int i = 0; i < index; i++) {
        if (hit_targets->all[i].control && overlap(hit->rect, hit_targets->all[i].rect))
            return "overlaps another control";
    }
    return NULL;
}

bool inspect_page(const struct page *page, struct size panel, const struct standards *standards,
                  struct error *fault)
{
    if (page->scene.overflowed)
        return error_set(fault, "the screen has too many items");
    for (int i = 0; i < page->scene.count; i++) {
        const struct item *item = &page->scene.items[i];
        const char *what = item->shape == SHAPE_TEXT ? fault_of_text(page, i, standards) : NULL;
        if (what)
            return error_set(fault, "the text '%s' (size %d, at %d,%d) %s", item->text.text,
                             item->text_size, item->rect.x, item->rect.y, what);
    }
    for (int i = 0; i < page->hit_targets.count; i++) {
        const struct hit_target *hit = &page->hit_targets.all[i];
        const char *what = fault_of_hit_target(&page->hit_targets, i, panel, standards);
        if (what)
            return error_set(fault, "%s (%dx%d) %s", hit->name, hit->rect.width, hit->rect.height,
                             what);
    }
    return true;
}
