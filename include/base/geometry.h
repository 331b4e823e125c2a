/* Whole-pixel geometry. x grows to the right and y downward; a rectangle holds its top left
 * corner and not its bottom right one. */
#pragma once

#include <stdbool.h>

#include "base/util.h"

struct point {
    int x, y;
};

struct size {
    int width, height;
};

struct rect {
    int x, y, width, height;
};

/* A turn is a number of quarter turns, clockwise. */
enum turn { TURN_0, TURN_90, TURN_180, TURN_270 };

/* A caller lays things out upright, and a view puts them in `area`, turned by `turn`. */
struct view {
    struct rect area;
    enum turn turn;
};

struct size size_turned(struct size size, enum turn turn);
bool size_equal(struct size a, struct size b);

struct rect rect_around(struct point centre, int width, int height);
bool rect_has_point(struct rect rect, struct point point);
/* Returns the smallest rectangle around both, ignoring an empty rectangle. */
struct rect rect_union(struct rect a, struct rect b);
/* Interpolates between `from`, at share 0, and `to`, at share 1. */
struct rect rect_between(struct rect from, struct rect to, float share);

/* These functions take a strip off one side of *rect, and return the strip. */
struct rect rect_cut_left(struct rect *rect, int width);
struct rect rect_cut_right(struct rect *rect, int width);
struct rect rect_cut_top(struct rect *rect, int height);
struct rect rect_cut_bottom(struct rect *rect, int height);

/* Divides `rect` into equal cells `gap` apart, and returns cell `index`, counted row by row. */
struct rect rect_cell(struct rect rect, int columns, int rows, int gap, int index);

/* Returns the upright rectangle that a view offers, with its corner at 0, 0. */
struct rect view_bounds(struct view view);
/* Returns where an upright rectangle lands on the panel. */
struct rect view_place(struct view view, struct rect upright);
/* These functions convert an upright pixel to the panel's pixel, and back. */
struct point view_place_point(struct view view, struct point upright);
struct point view_upright_point(struct view view, struct point on_panel);

/* Every frame uses these thousands of times, so they are inline. */

static inline struct rect rect_of_size(struct size size)
{
    return (struct rect){0, 0, size.width, size.height};
}

static inline struct size rect_size(struct rect rect)
{
    return (struct size){rect.width, rect.height};
}

static inline struct point rect_centre(struct rect rect)
{
    return (struct point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline int rect_right(struct rect rect)
{
    return rect.x + rect.width;
}

static inline int rect_bottom(struct rect rect)
{
    return rect.y + rect.height;
}

static inline bool rect_is_empty(struct rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

static inline bool rect_equal(struct rect a, struct rect b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline struct rect rect_intersection(struct rect a, struct rect b)
{
    int left = max_int(a.x, b.x);
    int top = max_int(a.y, b.y);
    return (struct rect){left, top, max_int(0, min_int(rect_right(a), rect_right(b)) - left),
                         max_int(0, min_int(rect_bottom(a), rect_bottom(b)) - top)};
}

static inline struct rect rect_moved(struct rect rect, int right, int down)
{
    return (struct rect){rect.x + right, rect.y + down, rect.width, rect.height};
}

/* Takes `across` off the left and the right, and `down` off the top and the bottom. */
static inline struct rect rect_inset(struct rect rect, int across, int down)
{
    return (struct rect){rect.x + across, rect.y + down, rect.width - 2 * across,
                         rect.height - 2 * down};
}

static inline struct rect rect_grown(struct rect rect, int margin)
{
    return rect_inset(rect, -margin, -margin);
}
