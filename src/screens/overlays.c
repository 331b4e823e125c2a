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
