#include "ui/level_up.h"

#include <math.h>

#include "game/levels.h"
#include "ui/widgets.h"

enum { BALLOONS = 9 };
static const int64_t flight = 1000 * MILLISECOND, stagger = 45 * MILLISECOND;

void level_up_describe_balloons(struct page *page, struct rect area, int64_t since)
{
    struct view outer = page_enter(page, area, TURN_0);
    int side = min_int(area.width, area.height) / 4;
    for (int i = 0; i < BALLOONS; i++) {
        /* Stepping by four visits every column, and never two neighbours in a row. */
        float progress = page_progress(page, since + i * 4 % BALLOONS * stagger, flight);
        page->opacity = fminf(1, 5 * fminf(progress, 1 - progress));
        page_picture(page,
                     (struct rect){(area.width - side) * i / (BALLOONS - 1),
                                   round_int((1 - progress) * (float)(area.height - side)), side,
                                   side},
                     "🎈");
    }
    page->opacity = 1;
    page->view = outer;
}

/* The newest dot has come `arrived` of the way to its place. */
static void describe_dots(struct page *page, struct rect row, int level, float arrived)
{
    int side = min_int(row.height, row.width / LEVEL_COUNT);
    row = rect_around(rect_centre(row), LEVEL_COUNT * side, side);
    for (int i = 0; i < LEVEL_COUNT; i++) {
        struct rect place = rect_cell(row, LEVEL_COUNT, 1, 0, i);
        float share = i + 1 == level ? arrived : (float)(i < level);
        if (share < 1)
            page_box(page, rect_around(rect_centre(place), side / 3, side / 3), side, COLOUR_UNLIT);
        page_box(page,
                 rect_moved(rect_grown(place, -side / 7), 0, -round_int((1 - share) * (float)side)),
                 side, colour_faded(COLOUR_GOLD, share));
    }
}

void level_up_describe_banner(struct page *page, struct rect area, int level, int64_t since)
{
    const char *words = page_string(page, STRING_NEW_LEVEL);
    area = rect_around(rect_centre(area), min_int(area.width, area.height * 5), area.height);
    page_label(page, "new_level", area, words, phrase_of_int(level).text);
    page_box(page, area, area.height / 3, COLOUR_GOLD);
    int rim = area.height / 24;
    area = rect_grown(area, -rim);
    page_box(page, area, area.height / 3 - rim / 2, COLOUR_FESTIVE);

    area = rect_inset(area, area.height / 8, area.height / 12);
    float arrived = page_progress(page, since + MOTION_SLOW, MOTION_SLOW);
    int hop = round_int(ease_bump(arrived) * (float)area.height / 4);
    page_picture(page, rect_moved(rect_cut_left(&area, area.height), 0, -hop), "🎉");
    page_picture(page, rect_moved(rect_cut_right(&area, area.height), 0, -hop), "🥳");
    struct rect line = rect_cut_bottom(&area, area.height * 36 / 100);
    page_text(page, line, words,
              (struct lettering){line.height * 80 / 100, COLOUR_PAPER, ALIGN_CENTRE});
    describe_dots(page, area, level, ease_out(arrived));
}

void level_up_describe_badge(struct page *page, struct rect area, int level)
{
    area = rect_around(rect_centre(area), area.width, min_int(area.height, area.width / 4));
    page_box(page, area, area.height, COLOUR_FESTIVE);
    describe_dots(page, rect_inset(area, area.height * 2 / 5, 0), level, 1);
}
