#include "screens/journey/frame.h"

#include "ui/mute.h"
#include "ui/symbols.h"

static void place_tray_beside(const struct page *page, struct journey_frame *frame,
                              struct rect *rest)
{
    frame->tray = (page->left_handed ? rect_cut_left : rect_cut_right)(rest, scaled(page, 270));
    frame->picture = rect_grown(frame->tray, -scaled(page, MARGIN));
    struct rect row = rect_cut_bottom(&frame->picture, scaled_control(page, 100));
    rect_cut_bottom(&frame->picture, scaled(page, GAP));
    frame->buttons[0] = rect_cut_bottom(&frame->picture, row.height);
    rect_cut_bottom(&frame->picture, scaled(page, GAP));
    for (int i = 0; i < 2; i++)
        frame->buttons[1 + i] = rect_cell(row, 2, 1, scaled(page, 10), i);
}

static void place_tray_below(const struct page *page, struct journey_frame *frame,
                             struct rect *rest)
{
    frame->tray = rect_cut_bottom(rest, scaled(page, 148));
    struct rect row = rect_grown(frame->tray, -scaled(page, MARGIN));
    frame->buttons[0] = rect_cut_left(&row, row.width * 38 / 100);
    rect_cut_left(&row, scaled(page, 24));
    for (int i = 0; i < 2; i++)
        frame->buttons[1 + i] = rect_cell(row, 2, 1, scaled(page, 10), i);
}

struct journey_frame journey_frame_of(const struct page *page)
{
    struct journey_frame frame = {0};
    struct rect rest = page_bounds(page);
    (is_portrait(page) ? place_tray_below : place_tray_beside)(page, &frame, &rest);
    rest = rect_inset(rest, scaled(page, MARGIN), scaled(page, 16));
    struct rect top = rect_cut_top(&rest, scaled(page, is_portrait(page) ? 112 : 124));
    struct rect bar = {top.x, top.y, top.width, scaled_control(page, BAR_HEIGHT)};
    frame.home = cut_square_left(page, &bar);
    frame.back = cut_square_left(page, &bar);
    frame.mute = mute_cut(page, &bar);
    top = (struct rect){bar.x, top.y, bar.width, top.height};
    if (is_portrait(page)) {
        frame.picture = top;
        rect_cut_top(&rest, scaled(page, 10));
        top = rect_cut_top(&rest, scaled(page, 116));
    }
    frame.banner = top;
    rect_cut_top(&rest, scaled(page, is_portrait(page) ? 66 : 40));
    frame.board = rect_inset(rest, scaled(page, 16), 0);
    rect_cut_bottom(&frame.board, scaled(page, 6));
    return frame;
}

void journey_frame_describe(struct page *page, const struct journey_frame *frame, int home_verb,
                            int back_verb)
{
    page_box(page, frame->tray, 0, page->palette.panel);
    button_describe_wordless(
        page, button_rejecting_palms(button_of(page, "home", STRING_HOME, SYMBOL_HOME, home_verb)),
        frame->home);
    button_describe_wordless(
        page, button_rejecting_palms(button_of(page, "back", STRING_BACK, SYMBOL_BACK, back_verb)),
        frame->back);
    mute_describe(page, frame->mute);
}
