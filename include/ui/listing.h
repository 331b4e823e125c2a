/* A screen that lists more things than fit: a title, a few tools, and a grid that turns pages. The
 * tools stand beside the title, or along the bottom of a portrait page. */
#pragma once

#include "ui/widgets.h"

/* Such a screen's own verbs follow these. A page's number is the argument. */
enum { VERB_LIST_BACK, VERB_LIST_PAGE, LIST_VERB_COUNT };
enum { TOOL_MAX = 6 };

struct grid {
    struct rect area;
    int columns, rows, gap;
    int first, end; /* the things on this page */
    int page, pages;
};

struct toolbar {
    const char *title;
    int count;
    struct button tools[TOOL_MAX];
    const struct grid *grid; /* whose pages it turns, or NULL */
};

/* What a toolbar leaves of the page. */
struct rect toolbar_rest(const struct page *page);
void toolbar_describe(struct page *page, const struct toolbar *toolbar);
void toolbar_describe_title(struct page *page, struct rect rect, const char *title);
/* A sentence or two, taken off the bottom of *rest. */
void toolbar_describe_note(struct page *page, struct rect *rest, const char *text);

/* Cells of at least this size, as designed, and never too small for a finger. Where there are few
 * things they are wider. A page number out of range means the nearest. */
struct grid grid_of(const struct page *page, struct rect area, struct size least, int count,
                    int page_number);
/* The same for cells that are only read, which lie close together. */
struct grid grid_of_text(const struct page *page, struct rect area, struct size least, int count,
                         int page_number);
struct rect grid_cell(const struct grid *grid, int index);

/* A tile for a person: the number above the name, or else whichever they have. */
struct tile {
    struct control control;
    const char *number; /* or NULL */
    const char *note;   /* under the name, or NULL */
    bool is_figure;     /* its text is only a number, which can be larger */
    uint32_t fill;      /* or 0 for a plain button's */
};

void tile_describe(struct page *page, const struct tile *tile);
