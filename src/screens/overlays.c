#include "screens/overlays.h"

#include "ui/countdown.h"
#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

void overlay_arrow(struct page *page, struct point on_panel)
{
    struct point tip = view_upright_point(page->view, on_panel);
    int size = max_int(24, scaled(page, 40));
    /* The drawing has its tip 14% of the way along its top edge. */
    struct point baseline = {tip.x - size * 14 / 100, tip.y + size * 85 / 100};
    page_text_at(page, baseline, SYMBOL_ARROW_EDGE, size, COLOUR_INK);
    page_text_at(page, baseline, SYMBOL_ARROW, size, COLOUR_PAPER);
}

void overlay_no_touchscreen(struct page *page)
{
    struct rect rest = page_bounds(page);
    struct rect banner = rect_cut_top(&rest, scaled(page, is_portrait(page) ? 140 : 112));
    page_box(page, banner, 0, COLOUR_CORAL);
    pill_describe(page, rect_around(rect_centre(banner), banner.width, scaled(page, 80)),
                  &(struct pill){"no_touch", SYMBOL_TAP, page_string(page, STRING_NO_TOUCHSCREEN),
                                 NULL, 0, COLOUR_INK, NULL});
}

void overlay_hold(struct page *page, int64_t opens_at)
{
    int64_t shown_from = opens_at == NEVER ? NEVER : opens_at - 4 * SECOND;
    page_wake_at(page, shown_from);
    if (page->now < shown_from)
        return;
    struct phrase seconds = phrase_of_int(countdown_seconds(page, opens_at));
    struct phrase text = phrase_of("%s %s", page_string(page, STRING_SETUP), seconds.text);
    pill_describe(
        page,
        rect_around(rect_centre(page_bounds(page)), page_bounds(page).width, scaled(page, 80)),
        &(struct pill){"hold", SYMBOL_SLIDERS, text.text, seconds.text, COLOUR_INK, COLOUR_PAPER,
                       NULL});
}

static int64_t area_of_controls_under(const struct page *page, struct rect rect)
{
    int64_t area = 0;
    for (int i = 0; i < page->hit_targets.count; i++) {
        const struct hit_target *hit = &page->hit_targets.all[i];
        struct rect hidden = rect_intersection(view_place(page->view, rect), hit->rect);
        if (hit->control && !rect_is_empty(hidden))
            area += (int64_t)hidden.width * hidden.height;
    }
    return area;
}

/* Returns the place that hides the least of the controls. It is sought up and down from a board's
 * line of words, or from the middle of the page. */
static struct rect clear_of_controls(const struct page *page, struct size size)
{
    struct rect bounds = page_bounds(page);
    const struct hit_target *words = hit_targets_named(&page->hit_targets, "prompt");
    words = words ? words : hit_targets_named(&page->hit_targets, "advice");
    struct rect wanted = rect_around(
        words ? view_upright_point(page->view, rect_centre(words->rect)) : rect_centre(bounds),
        size.width, size.height);
    wanted.x = clamp_int(wanted.x, 0, bounds.width - size.width);

    struct rect best = wanted;
    int64_t least = INT64_MAX;
    for (int step = 1; step <= 2 * bounds.height && least > 0; step++) {
        struct rect moved = rect_moved(wanted, 0, step % 2 ? step / 2 : -step / 2);
        int64_t area = area_of_controls_under(page, moved);
        if (area < least && moved.y >= 0 && rect_bottom(moved) <= bounds.height) {
            least = area;
            best = moved;
        }
    }
    return best;
}

void overlay_still_there(struct page *page, struct warning warning)
{
    page_wake_at(page, warning.start);
    if (page->now < warning.start)
        return;
    const char *words = page_string(page, STRING_STILL_THERE);
    int left = countdown_seconds(page, warning.end);
    struct phrase seconds = phrase_of_int(left);
    struct rect strip =
        clear_of_controls(page, (struct size){scaled(page, 660), scaled(page, 100)});
    page_label(page, "still_there", strip, words, seconds.text);
    page_box(page, strip, strip.height, COLOUR_SKY);

    strip = rect_grown(strip, -scaled(page, 8));
    struct rect clock = rect_cut_right(&strip, strip.height);
    page_box(page, clock, clock.height, COLOUR_INK);
    page_text(page, clock, seconds.text,
              (struct lettering){clock.height * 55 / 100, COLOUR_GOLD, ALIGN_CENTRE});
    struct lettering ink = {scaled(page, 54), COLOUR_INK, ALIGN_CENTRE};
    page_text(page, rect_cut_right(&strip, strip.height), SYMBOL_TAP, ink);
    /* The hand waves as the seconds change, which costs no frame of its own. */
    int wave = scaled(page, left % 2 ? 14 : 28);
    page_picture(page, rect_moved(rect_cut_left(&strip, strip.height), wave, 0), "👋");
    rect_cut_left(&strip, scaled(page, 32));
    page_text(page, strip, words, ink);
}

void overlay_veil(struct page *page, enum wakefulness wakefulness)
{
    if (wakefulness == AWAKE)
        return;
    page_box(page, page_bounds(page), 0, wakefulness == DIMMED ? 0x80000000U : 0xFF000000U);
    page_label(page, "idle", page_bounds(page), NULL, wakefulness == DIMMED ? "dim" : "off");
}

bool overlay_waiting(struct page *page, const struct awaited *awaited)
{
    int64_t shown_from = awaited->since + (awaited->uses_stick ? 0 : 400 * MILLISECOND);
    if (!awaited->job)
        return false;
    page_wake_at(page, shown_from);
    if (page->now < shown_from)
        return false;

    enum { DOTS = 3 };
    const int64_t beat = SECOND / 3;
    int64_t beats = (page->now - shown_from) / beat;
    page_wake_at(page, shown_from + (beats + 1) * beat);
    const char *words = page_string(page, awaited->uses_stick ? STRING_STICK_BUSY : STRING_BUSY);
    struct rect line =
        rect_around(rect_centre(page_bounds(page)), page_inside(page).width, scaled(page, 80));
    page_label(page, "busy", line, words, awaited->uses_stick ? "stick" : "disk");
    page_text(page, rect_moved(line, 0, -scaled(page, 130)),
              awaited->uses_stick ? SYMBOL_STICK : SYMBOL_STOPWATCH,
              (struct lettering){scaled(page, 130), COLOUR_GOLD, ALIGN_CENTRE});
    title_describe(page, line, words);
    dots_describe(page, rect_inset(rect_moved(line, 0, scaled(page, 90)), 0, scaled(page, 28)),
                  (int)(beats % DOTS) + 1, DOTS, COLOUR_GOLD, COLOUR_UNLIT);
    if (awaited->uses_stick && page->now >= awaited->since + STICK_PATIENCE)
        button_describe(page, button_of(page, "back", STRING_STOP_WAITING, SYMBOL_BACK, 0),
                        rect_around(rect_centre(rect_moved(line, 0, scaled(page, 210))),
                                    scaled(page, 400), scaled_control(page, 100)));
    return true;
}
