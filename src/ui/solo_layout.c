#include "ui/solo_layout.h"

#include "ui/widgets.h"

static struct solo_layout landscape(const struct page *page, const struct rules *rules, int buttons)
{
    struct solo_layout layout = {0};
    struct rect rest = page_bounds(page);
    layout.tray = rect_cut_right(&rest, scaled(page, 300));
    layout.title = rect_cut_top(&rest, scaled(page, 116));
    layout.board = board_layout_in(rect_inset(rest, scaled(page, 36), scaled(page, 26)), rules);

    struct rect tray = rect_grown(layout.tray, -scaled(page, 24));
    int gap = scaled(page, 16);
    struct rect column = rect_cut_bottom(&tray, buttons * (scaled_control(page, 100) + gap) - gap);
    for (int i = 0; i < buttons; i++)
        layout.buttons[i] = rect_cell(column, 1, buttons, gap, i);
    layout.score =
        rect_around(rect_centre(tray), tray.width, min_int(tray.height, scaled(page, 170)));
    return layout;
}

static struct solo_layout portrait(const struct page *page, const struct rules *rules, int buttons)
{
    struct solo_layout layout = {0};
    struct rect rest = page_bounds(page);
    layout.title = rect_inset(rect_cut_top(&rest, scaled(page, 144)), scaled(page, 24), 0);
    layout.score =
        rect_inset(rect_cut_right(&layout.title, scaled(page, 170)), 0, scaled(page, 16));
    rect_cut_left(&layout.title, layout.score.width);
    layout.tray = rect_cut_bottom(&rest, scaled(page, 160));
    layout.board = board_layout_in(rect_inset(rest, scaled(page, 24), scaled(page, 24)), rules);

    struct rect row = rect_grown(layout.tray, -scaled(page, 20));
    for (int i = 0; i < buttons; i++)
        layout.buttons[i] = rect_cell(row, buttons, 1, scaled(page, 14), i);
    return layout;
}

struct solo_layout solo_layout_of(const struct page *page, const struct rules *rules, int buttons)
{
    return is_portrait(page) ? portrait(page, rules, buttons) : landscape(page, rules, buttons);
}
