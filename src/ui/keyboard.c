#include "ui/keyboard.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "ui/theme.h"
#include "ui/widgets.h"

static struct rect upright_rect(const struct page *page, const struct hit_target *hit)
{
    struct size size = size_turned(rect_size(hit->rect), page->view.turn);
    struct point a = view_upright_point(page->view, (struct point){hit->rect.x, hit->rect.y});
    struct point b = view_upright_point(
        page->view, (struct point){rect_right(hit->rect) - 1, rect_bottom(hit->rect) - 1});
    return (struct rect){min_int(a.x, b.x), min_int(a.y, b.y), size.width, size.height};
}

/* Returns the nearest enabled control in `direction`, or in any direction if that is 0, 0. */
static const struct hit_target *nearest(const struct page *page, struct point from, int seat,
                                        struct point direction)
{
    const struct hit_target *best = NULL;
    int least = INT_MAX;
    for (const struct hit_target *hit = page->hit_targets.all;
         hit < page->hit_targets.all + page->hit_targets.count; hit++) {
        struct point to = rect_centre(upright_rect(page, hit));
        int across = to.x - from.x;
        int down = to.y - from.y;
        int ahead = across * direction.x + down * direction.y;
        int aside = abs(across) + abs(down) - ahead;
        bool lies_that_way = ahead > scaled(page, 10) || (direction.x == 0 && direction.y == 0);
        /* Crossing a table leads from seat to seat. Its own controls lie at its ends. */
        lies_that_way &= !(seat != NO_SEAT && hit->seat == NO_SEAT &&
                           (is_portrait(page) ? direction.x : direction.y) != 0);
        if (hit->enabled && lies_that_way && ahead + 3 * aside < least) {
            least = ahead + 3 * aside;
            best = hit;
        }
    }
    return best;
}

static const struct hit_target *focused(const struct keyboard *keyboard, const struct page *page)
{
    const struct hit_target *hit = hit_targets_named(&page->hit_targets, keyboard->focus);
    if (hit && hit->control && !rect_is_empty(hit->rect))
        return hit;
    return nearest(page, keyboard->focus[0] ? keyboard->last_seen : rect_centre(page_bounds(page)),
                   NO_SEAT, (struct point){0, 0});
}

static const struct hit_target *focus_on(struct keyboard *keyboard, const struct page *page,
                                         const struct hit_target *hit)
{
    if (!hit || !hit->enabled)
        return NULL;
    keyboard->shown = true;
    memcpy(keyboard->focus, hit->name, sizeof keyboard->focus);
    keyboard->last_seen = rect_centre(upright_rect(page, hit));
    return hit;
}

/* Looks for the name outside any seat, then in the ring's seat (seat 0 if it is in none). */
static const struct hit_target *shortcut(const struct keyboard *keyboard, const struct page *page,
                                         const char *name)
{
    const struct hit_target *hit = hit_targets_named(&page->hit_targets, name);
    const struct hit_target *ring = keyboard->focus[0] ? focused(keyboard, page) : NULL;
    char full[HIT_TARGET_NAME_CAPACITY];
    hit_target_name_in_seat(full, ring && ring->seat != NO_SEAT ? ring->seat : 0, name);
    return hit ? hit : hit_targets_named(&page->hit_targets, full);
}

const struct hit_target *keyboard_follow(struct keyboard *keyboard, const struct page *page,
                                         enum key key)
{
    static const char *const names[STROKE_OTHER + 1] = {
        [STROKE_1] = "card0",    [STROKE_2] = "card1", [STROKE_3] = "card2",
        [STROKE_4] = "card3",    [STROKE_ADD] = "add", [STROKE_SUB] = "sub",
        [STROKE_MUL] = "mul",    [STROKE_DIV] = "div", [STROKE_BACKSPACE] = "undo",
        [STROKE_ESCAPE] = "back"};
    static const struct point directions[STROKE_OTHER + 1] = {[STROKE_LEFT] = {-1, 0},
                                                              [STROKE_RIGHT] = {1, 0},
                                                              [STROKE_UP] = {0, -1},
                                                              [STROKE_DOWN] = {0, 1}};
    if (names[key]) {
        const struct hit_target *hit = shortcut(keyboard, page, names[key]);
        return hit && hit->listens ? hit : focus_on(keyboard, page, hit);
    }

    const struct hit_target *ring = focused(keyboard, page);
    struct point direction = directions[key];
    if (!ring || (key != STROKE_ENTER && direction.x == 0 && direction.y == 0))
        return NULL;
    /* The first press only shows the ring, so that nothing is pressed unseen. */
    if (!keyboard->shown)
        keyboard->shown = true;
    else if (key == STROKE_ENTER)
        return focus_on(keyboard, page, ring);
    else
        focus_on(keyboard, page,
                 nearest(page, rect_centre(upright_rect(page, ring)), ring->seat, direction));
    return NULL;
}

void keyboard_describe(const struct keyboard *keyboard, struct page *page)
{
    const struct hit_target *ring = keyboard->shown ? focused(keyboard, page) : NULL;
    if (!ring)
        return;
    struct rect rect = upright_rect(page, ring);
    page_label(page, "focus", rect, NULL, ring->name);
    /* The ring is light within dark, so that it shows on every background. On a wall screen it
     * stays thin enough for one player's page. */
    int line = max_int(2, min_int(scaled(page, 4), page_mm(page, 2)));
    int radius = min_int(rect.width, rect.height) / 8 + 2 * line;
    page_ring(page, rect_grown(rect, 3 * line), radius + line, 3 * line, COLOUR_INK);
    page_ring(page, rect_grown(rect, 2 * line + line / 2), radius + line / 2, 3 * line / 2,
              COLOUR_PAPER);
}
