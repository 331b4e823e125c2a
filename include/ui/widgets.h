/* The small parts that screens share, and the scale that they are laid out at. */
#pragma once

#include "ui/page.h"

enum { MARGIN = 20, GAP = 14, BAR_HEIGHT = 88 };

/* Screens are designed at 1280 by 720, or 720 by 1280. This scales such a length to the page. */
int scaled(const struct page *page, int length);
/* Scales a control's side, which grows on a small panel to stay wide enough for a finger. */
int scaled_control(const struct page *page, int length);
bool is_portrait(const struct page *page);

/* Takes a square control off the left or right of a bar, and the gap beside it. */
struct rect cut_square_left(const struct page *page, struct rect *bar);
struct rect cut_square_right(const struct page *page, struct rect *bar);
/* Takes a bar as high as a control off the top or bottom, and the gap beside it. */
struct rect cut_bar_top(const struct page *page, struct rect *area);
struct rect cut_bar_bottom(const struct page *page, struct rect *area);
/* Returns the page inside its margins. */
struct rect page_inside(const struct page *page);

enum button_look {
    BUTTON_PLAIN,
    BUTTON_MAIN,     /* the thing to do next */
    BUTTON_GRAVE,    /* for an action that cannot be undone */
    BUTTON_LISTED,   /* one of a column, whose symbols line up at the left */
    BUTTON_WORDLESS, /* its symbol alone */
};

/* The control's text is the label, which stands beside the symbol, or under it if narrow. */
struct button {
    struct control control;
    const char *symbol; /* or NULL */
    enum button_look look;
};

void button_describe(struct page *page, struct button button, struct rect rect);
void button_describe_wordless(struct page *page, struct button button, struct rect rect);
/* Returns the usual button: enabled, and labelled with one of the strings. */
struct button button_of(const struct page *page, const char *name, enum string label,
                        const char *symbol, int verb);
/* Returns the same button, for an action that a resting palm must not set off. */
struct button button_rejecting_palms(struct button button);
/* Lists the control and draws only its background. Returns the colour for what goes on top. */
uint32_t button_describe_box(struct page *page, const struct control *control, bool main);
uint32_t button_describe_filled(struct page *page, const struct control *control, uint32_t fill);

void title_describe(struct page *page, struct rect rect, const char *text);
/* Takes a bar off the top of *area, for the button that leaves the screen and a title. */
void heading_describe(struct page *page, struct rect *area, struct button exit, const char *title);
/* Shows `count` dots in a row, the first `lit` of them larger and in `colour`. */
void dots_describe(struct page *page, struct rect rect, int lit, int count, uint32_t colour,
                   uint32_t unlit);

void symbol_describe_on_disc(struct page *page, struct rect disc, const char *symbol,
                             uint32_t fill);

/* A named line of text behind a symbol, on a rounded strip. Fractions are set as in ui/sums.h. */
struct pill {
    const char *name, *symbol, *text, *value;
    uint32_t fill, ink;
    const char *brief; /* shorter text for where `text` would be too small, or NULL */
};

/* The pill is as wide as its text, and lies in the middle of `area`. */
void pill_describe(struct page *page, struct rect area, const struct pill *pill);

/* A child is still tapping when a game ends, so its results take no press for a moment. */
bool results_block_input(struct page *page, int64_t ended_at);
