#include "base/geometry.h"

struct size size_turned(struct size size, enum turn turn)
{
    return turn == TURN_90 || turn == TURN_270 ? (struct size){size.height, size.width} : size;
}

bool size_equal(struct size a, struct size b)
{
    return a.width == b.width && a.height == b.height;
}

struct rect rect_around(struct point centre, int width, int height)
{
    return (struct rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

bool rect_has_point(struct rect rect, struct point point)
{
    return point.x >= rect.x && point.x < rect_right(rect) && point.y >= rect.y &&
           point.y < rect_bottom(rect);
}

struct rect rect_union(struct rect a, struct rect b)
{
    if (rect_is_empty(a) || rect_is_empty(b))
        return rect_is_empty(a) ? b : a;
    int left = min_int(a.x, b.x);
    int top = min_int(a.y, b.y);
    return (struct rect){left, top, max_int(rect_right(a), rect_right(b)) - left,
                         max_int(rect_bottom(a), rect_bottom(b)) - top};
}

static int between(int from, int to, float share)
{
    return from + round_int((float)(to - from) * share);
}

struct rect rect_between(struct rect from, struct rect to, float share)
{
    return (struct rect){between(from.x, to.x, share), between(from.y, to.y, share),
                         between(from.width, to.width, share),
                         between(from.height, to.height, share)};
}

struct rect rect_cut_left(struct rect *rect, int width)
{
    rect->x += width;
    rect->width -= width;
    return (struct rect){rect->x - width, rect->y, width, rect->height};
}

struct rect rect_cut_right(struct rect *rect, int width)
{
    rect->width -= width;
    return (struct rect){rect_right(*rect), rect->y, width, rect->height};
}

struct rect rect_cut_top(struct rect *rect, int height)
{
    rect->y += height;
    rect->height -= height;
    return (struct rect){rect->x, rect->y - height, rect->width, height};
}

struct rect rect_cut_bottom(struct rect *rect, int height)
{
    rect->height -= height;
    return (struct rect){rect->x, rect_bottom(*rect), rect->width, height};
}

struct rect rect_cell(struct rect rect, int columns, int rows, int gap, int index)
{
    int width = (rect.width - (columns - 1) * gap) / columns;
    int height = (rect.height - (rows - 1) * gap) / rows;
    struct rect grid =
        rect_around(rect_centre(rect), columns * (width + gap) - gap, rows * (height + gap) - gap);
    return (struct rect){grid.x + index % columns * (width + gap),
                         grid.y + index / columns * (height + gap), width, height};
}

struct rect view_bounds(struct view view)
{
    return rect_of_size(size_turned(rect_size(view.area), view.turn));
}

struct rect view_place(struct view view, struct rect upright)
{
    struct size space = rect_size(view_bounds(view));
    struct rect placed = upright;
    for (enum turn turn = TURN_0; turn < view.turn; turn++) {
        placed = (struct rect){space.height - rect_bottom(placed), placed.x, placed.height,
                               placed.width};
        space = size_turned(space, TURN_90);
    }
    return rect_moved(placed, view.area.x, view.area.y);
}

struct point view_place_point(struct view view, struct point upright)
{
    struct rect pixel = view_place(view, (struct rect){upright.x, upright.y, 1, 1});
    return (struct point){pixel.x, pixel.y};
}

struct point view_upright_point(struct view view, struct point on_panel)
{
    struct view back = {view_bounds(view), (enum turn)((4 - view.turn) % 4)};
    return view_place_point(back,
                            (struct point){on_panel.x - view.area.x, on_panel.y - view.area.y});
}
