/* Whole-pixel geometry. x grows to the right and y downward; a rectangle holds its top left
 * corner and not its bottom right one. */
#pragma once

#include <stdbool.h>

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

struct rect rect_of_size(struct size size);
struct rect rect_around(struct point centre, int width, int height);
struct size rect_size(struct rect rect);
struct point rect_centre(struct rect rect);
int rect_right(struct rect rect);
int rect_bottom(struct rect rect);
bool rect_is_empty(struct rect rect);
bool rect_equal(struct rect a, struct rect b);
bool rect_has_point(struct rect rect, struct point point);
struct rect rect_intersection(struct rect a, struct rect b);
/* Returns the smallest rectangle around both, ignoring an empty rectangle. */
struct rect rect_union(struct rect a, struct rect b);
struct rect rect_moved(struct rect rect, int right, int down);
/* Takes `across` off the left and the right, and `down` off the top and the bottom. */
struct rect rect_inset(struct rect rect, int across, int down);
struct rect rect_grown(struct rect rect, int margin);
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
