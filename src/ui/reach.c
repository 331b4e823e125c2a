#include "ui/reach.h"

#include <math.h>

#include "ui/widgets.h"

/* A screen that is sold as 50 inches measures about 49.5. */
static const float wall_diagonal_mm = 49 * 25.4F;
static const float reach_mm = 600, bezel_mm = 10;
/* Text needs this many pixels, however coarse they are. */
enum { LEAST_WIDTH = 512 };

static const uint32_t wall_colour = 0xFF082B27U;

bool reach_is_wall(struct rect screen, float pixels_per_mm)
{
    return hypotf((float)screen.width, (float)screen.height) >= wall_diagonal_mm * pixels_per_mm &&
           min_int(screen.width, screen.height) > LEAST_WIDTH;
}

struct rect reach_area(struct rect wall, float pixels_per_mm)
{
    int width = clamp_int(round_int(reach_mm * pixels_per_mm), LEAST_WIDTH, wall.width);
    int height = width * 10 / 16;
    /* The foot of an upright screen is near the floor. */
    int below = wall.height > wall.width ? wall.height / 3 - height / 2
                                         : 2 * round_int(bezel_mm * pixels_per_mm);
    return (struct rect){(wall.width - width) / 2, wall.height - below - height, width, height};
}

/* Animals look on from both sides of the player's page, or from under it. */
static void describe_onlookers(struct page *page, struct rect frame)
{
    static const char *const animals[] = {"🦒", "🐧", "🐇", "🐘"};
    struct rect wall = page_bounds(page);
    int side = min_int(page_mm(page, 110), is_portrait(page) ? frame.width / 5 : frame.x * 2 / 5);
    struct rect row = rect_cut_bottom(&wall, side + 2 * page_mm(page, bezel_mm));
    struct rect halves[] = {rect_cut_left(&row, is_portrait(page) ? row.width / 2 : frame.x),
                            rect_cut_right(&row, is_portrait(page) ? row.width : frame.x)};
    for (int i = 0; i < LENGTH(animals); i++)
        page_picture(page,
                     rect_around(rect_centre(rect_cell(halves[i / 2], 2, 1, 0, i % 2)), side, side),
                     animals[i]);
}

struct view reach_enter(struct page *page)
{
    if (!reach_is_wall(page_bounds(page), page->pixels_per_mm))
        return page->view;
    struct rect area = reach_area(page_bounds(page), page->pixels_per_mm);
    int bezel = page_mm(page, bezel_mm);
    struct rect frame = rect_grown(area, bezel);
    struct rect wall = page_bounds(page);
    page_box(page, wall, 0, wall_colour);
    describe_onlookers(page, frame);
    page_box(page, frame, 2 * bezel, COLOUR_UNLIT);
    page_box(page, area, 0, COLOUR_TABLE);
    page->gallery =
        (struct view){view_place(page->view, rect_cut_top(&wall, frame.y)), page->view.turn};
    return page_enter(page, area, TURN_0);
}

void reach_leave(struct page *page, struct view outer, const char *title)
{
    if (page_take_gallery(page)) {
        struct rect line = page_inside(page);
        page_text(page, line, title,
                  (struct lettering){min_int(line.height / 2, line.width / 7), COLOUR_GOLD,
                                     ALIGN_CENTRE});
    }
    page->view = outer;
}
