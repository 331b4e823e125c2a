/* A screen that lists more things than fit: a title, a few tools, and a grid that turns pages. The
 * tools stand beside the title, or along the bottom of a portrait page. */
#pragma once

#include "ui/widgets.h"

/* A listing screen's own verbs follow these. VERB_LIST_PAGE's argument is a page number. */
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
    const struct grid *grid; /* the grid whose pages the toolbar turns, or NULL */
};

/* Returns the part of the page that a toolbar leaves free. */
struct rect toolbar_rest(const struct page *page);
void toolbar_describe(struct page *page, const struct toolbar *toolbar);
void toolbar_describe_title(struct page *page, struct rect rect, const char *title);
/* Shows a sentence or two, in a strip that is cut off the bottom of *rest. */
void toolbar_describe_note(struct page *page, struct rect *rest, const char *text);

/* Lays out cells of at least `least` before scaling, and never too small for a finger. A short list
 * gets larger cells, in the middle of the area. A page number out of range means the nearest page.
 */
struct grid grid_of(const struct page *page, struct rect area, struct size least, int count,
                    int page_number);
/* Lays out cells that are read but not pressed, which can therefore lie close together. */
struct grid grid_of_text(const struct page *page, struct rect area, struct size least, int count,
                         int page_number);
struct rect grid_cell(const struct grid *grid, int index);

/* A tile shows its control's text, which grows with it. */
struct tile {
    struct control control;
    const char *symbol; /* above the text where there is room, or NULL */
    const char *note;   /* under the text, or NULL */
    uint32_t fill;      /* or 0 for a plain button's */
};

void tile_describe(struct page *page, const struct tile *tile);
