#include "ui/page.h"

#include <string.h>

#include "gfx/text.h"

/* Capitals, digits, Chinese and the symbols all have their middles this far above the baseline. */
static const float middle_height = 0.35F;

void page_begin(struct page *page, struct view view)
{
    page->view = view;
    page->seat = NO_SEAT;
    page->palette = PALETTE_TABLE;
    page->opacity = 1;
    page->epoch = 0;
    page->gallery = (struct view){0};
    page->in_front = false;
    scene_clear(&page->scene);
    page->front_count = 0;
    page->hit_targets.count = 0;
    page->next_change = NEVER;
}

struct view page_enter(struct page *page, struct rect area, enum turn turn)
{
    struct view outer = page->view;
    page->view = (struct view){view_place(outer, area), (enum turn)((outer.turn + turn) % 4)};
    return outer;
}

bool page_take_gallery(struct page *page)
{
    if (rect_is_empty(page->gallery.area))
        return false;
    page->view = page->gallery;
    page->gallery = (struct view){0};
    return true;
}

struct rect page_bounds(const struct page *page)
{
    return view_bounds(page->view);
}

int page_mm(const struct page *page, float millimetres)
{
    return round_int(millimetres * page->pixels_per_mm);
}

const char *page_string(const struct page *page, enum string string)
{
    return string_in(page->language, page->is_home ? string_at_home(string) : string);
}

struct phrase page_filled(const struct page *page, enum string string, const char *first,
                          const char *second)
{
    return string_filled(page->language, page->is_home ? string_at_home(string) : string, first,
                         second);
}

struct error page_message(const struct page *page, struct message message)
{
    message.words = page->is_home ? string_at_home(message.words) : message.words;
    return message_text(&message, page->language);
}

static void add_item(struct page *page, struct item *item)
{
    item->rect = view_place(page->view, item->rect);
    item->clip = page->view.area;
    if (page->opacity < 1)
        item->colour = colour_faded(item->colour, page->opacity);
    int before = page->scene.count;
    scene_add(&page->scene, item);
    if (page->in_front) {
        page->front_count += page->scene.count - before;
    } else if (page->front_count > 0 && page->scene.count > before) {
        struct item *front = &page->scene.items[before - page->front_count];
        memmove(front + 1, front, (size_t)page->front_count * sizeof *front);
        *front = *item;
    }
}

static int radius_within(struct rect rect, int radius)
{
    return clamp_int(radius, 0, min_int(rect.width, rect.height) / 2);
}

void page_box(struct page *page, struct rect rect, int radius, uint32_t colour)
{
    add_item(page, &(struct item){.shape = SHAPE_BOX,
                                  .rect = rect,
                                  .colour = colour,
                                  .radius = radius_within(rect, radius)});
}

void page_shadow(struct page *page, struct rect rect, int radius, int blur, uint32_t colour)
{
    add_item(page, &(struct item){.shape = SHAPE_SHADOW,
                                  .rect = rect_grown(rect, blur),
                                  .colour = colour,
                                  .radius = radius_within(rect, radius),
                                  .edge = blur});
}

void page_ring(struct page *page, struct rect rect, int radius, int thickness, uint32_t colour)
{
    add_item(page, &(struct item){.shape = SHAPE_RING,
                                  .rect = rect,
                                  .colour = colour,
                                  .radius = radius_within(rect, radius),
                                  .edge = max_int(1, thickness)});
}

void page_dashes(struct page *page, struct rect rect, int radius, int thickness, uint32_t colour)
{
    add_item(page, &(struct item){.shape = SHAPE_DASHES,
                                  .rect = rect,
                                  .colour = colour,
                                  .radius = radius_within(rect, radius),
                                  .edge = max_int(1, thickness)});
}

/* Copying into a zeroed phrase spares each of a frame's hundreds of texts a call of printf. */
static void copy_text(struct phrase *blank, const char *text)
{
    size_t length = text ? strlen(text) : 0;
    if (length >= sizeof blank->text)
        *blank = phrase_of("%s", text);
    else if (length > 0)
        memcpy(blank->text, text, length);
}

void page_picture(struct page *page, struct rect rect, const char *glyph)
{
    enum { SHARP_SIDE = 320 };
    int side = min_int(min_int(rect.width, rect.height), SHARP_SIDE);
    struct item item = {.shape = SHAPE_PICTURE,
                        .rect = rect_around(rect_centre(rect), side, side),
                        .colour = COLOUR_PAPER,
                        .turn = page->view.turn};
    copy_text(&item.text, glyph);
    add_item(page, &item);
}

bool page_is_legible(const struct page *page, int size)
{
    return size >= 9 && (float)size >= 2 * page->pixels_per_mm;
}

int page_text_width(const struct page *page, const char *text, int size)
{
    return text_measure(page->fonts, text, size).width;
}

int page_size_to_fit(const struct page *page, const char *text, int size, int width)
{
    for (int needed; size > 1 && (needed = page_text_width(page, text, size)) > max_int(width, 0);)
        size = min_int(size - 1, size * width / needed + 1);
    return max_int(size, 1);
}

static void add_text(struct page *page, struct rect ink, const char *text, int size,
                     uint32_t colour)
{
    struct item item = {.shape = SHAPE_TEXT,
                        .rect = ink,
                        .colour = colour,
                        .text_size = size,
                        .turn = page->view.turn};
    copy_text(&item.text, text);
    add_item(page, &item);
}

void page_text_at(struct page *page, struct point baseline, const char *text, int size,
                  uint32_t colour)
{
    struct rect ink = text_measure(page->fonts, text, size);
    add_text(page, rect_moved(ink, baseline.x, baseline.y), text, size, colour);
}

void page_text(struct page *page, struct rect rect, const char *text, struct lettering lettering)
{
    int size = max_int(lettering.size, 1);
    struct rect ink = text_measure(page->fonts, text, size);
    if (ink.width > rect.width) {
        size = page_size_to_fit(page, text, size, rect.width);
        ink = text_measure(page->fonts, text, size);
    }
    int spare = rect.width - ink.width;
    ink.x = rect.x + (lettering.align == ALIGN_LEFT    ? 0
                      : lettering.align == ALIGN_RIGHT ? spare
                                                       : spare / 2);
    ink.y += rect_centre(rect).y + round_int((float)size * middle_height);
    add_text(page, ink, text, size, lettering.colour);
}

static struct hit_target *add_hit_target(struct page *page, const char *name, struct rect rect,
                                         const char *text, const char *value)
{
    if (page->hit_targets.count == HIT_TARGET_CAPACITY) {
        page->scene.overflowed = true;
        return NULL;
    }
    struct hit_target *hit = &page->hit_targets.all[page->hit_targets.count++];
    *hit = (struct hit_target){
        .rect = view_place(page->view, rect), .seat = page->seat, .epoch = page->epoch};
    copy_text(&hit->text, text);
    copy_text(&hit->value, value);
    hit_target_name_in_seat(hit->name, page->seat, name);
    return hit;
}

bool page_control(struct page *page, const struct control *control)
{
    struct hit_target *hit =
        add_hit_target(page, control->name, control->rect, control->text, control->value);
    if (!hit)
        return false;
    hit->control = true;
    hit->enabled = !control->disabled;
    hit->selected = control->selected;
    hit->marked = control->marked;
    hit->rejects_palms = control->rejects_palms;
    hit->on_landing = control->on_landing;
    hit->listens = control->listens;
    hit->draggable = control->draggable;
    hit->drop_verb = control->drop_verb;
    hit->action = control->action;
    return fingers_are_on(page->fingers, hit);
}

void page_put_away(struct page *page, const char *name)
{
    page_control(page, &(struct control){name, .disabled = true});
}

void page_ground(struct page *page, struct action action)
{
    struct hit_target *hit = add_hit_target(page, "ground", page_bounds(page), NULL, NULL);
    if (!hit)
        return;
    hit->is_ground = hit->listens = true;
    hit->action = action;
}

struct drag page_drag(const struct page *page, const char *name)
{
    char full[HIT_TARGET_NAME_CAPACITY];
    hit_target_name_in_seat(full, page->seat, name);
    struct drag drag = fingers_drag(page->fingers, full, page->epoch);
    struct point from = view_upright_point(page->view, (struct point){0, 0});
    struct point to = view_upright_point(page->view, drag.offset);
    drag.offset = (struct point){to.x - from.x, to.y - from.y};
    return drag;
}

void page_label(struct page *page, const char *name, struct rect rect, const char *text,
                const char *value)
{
    add_hit_target(page, name, rect, text, value);
}

float page_progress(struct page *page, int64_t since, int64_t duration)
{
    if (page->now - since >= duration)
        return 1;
    page->next_change = clock_earlier(page->next_change, clock_later(since, page->now));
    return page->now <= since ? 0 : (float)(page->now - since) / (float)duration;
}

void page_wake_at(struct page *page, int64_t time)
{
    if (time > page->now)
        page->next_change = clock_earlier(page->next_change, time);
}
