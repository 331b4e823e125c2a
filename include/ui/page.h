/* What a screen describes itself on, afresh for every frame. The screen lists shapes and named
 * things, back to front and upright; the page turns them onto the panel, and notes when the
 * description will next change. */
#pragma once

#include "base/strings.h"
#include "gfx/scene.h"
#include "ui/fingers.h"

struct fonts;

struct page {
    /* Set by the app. */
    struct fonts *fonts;
    const struct fingers *fingers;
    enum language language;
    float pixels_per_mm;
    int64_t now;

    /* Each applies to what is listed while it is set. */
    struct view view; /* places and clips */
    int seat;         /* or NO_SEAT; in seat 2, card0 is named seat2.card0 */
    float opacity;
    unsigned epoch;

    /* The description. */
    struct scene scene;
    struct hit_targets hit_targets;
    int64_t next_change; /* `now` while something moves, NEVER at rest */
};

enum align { ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT };

struct lettering {
    int size;
    uint32_t colour;
    enum align align;
};

struct control {
    const char *name, *text, *value; /* text and value may be NULL */
    struct rect rect;
    struct action action;
    bool disabled, selected;
    bool on_landing, rejects_palms; /* as in struct spot */
    bool marked;                    /* a hint points to it */
};

void page_begin(struct page *page, struct view view);

/* Goes on in `area` of the present view, turned. Returns that view, for the caller to put back. */
struct view page_enter(struct page *page, struct rect area, enum turn turn);

struct rect page_bounds(const struct page *page);
int page_mm(const struct page *page, float millimetres);
const char *page_string(const struct page *page, enum string string);
struct phrase page_filled(const struct page *page, enum string string, const char *first,
                          const char *second);

void page_box(struct page *page, struct rect rect, int radius, uint32_t colour);
void page_shadow(struct page *page, struct rect rect, int radius, int blur, uint32_t colour);
void page_ring(struct page *page, struct rect rect, int radius, int thickness, uint32_t colour);

/* One line, midway down `rect`, at the lettering's size or as much smaller as it takes to fit. */
void page_text(struct page *page, struct rect rect, const char *text, struct lettering lettering);
/* One line whose pen starts at `baseline`, for shapes that must keep their places exactly. */
void page_text_at(struct page *page, struct point baseline, const char *text, int size,
                  uint32_t colour);
int page_text_width(const struct page *page, const char *text, int size);
/* Whether text of this size is worth writing. */
bool page_is_legible(const struct page *page, int size);
/* The largest size, up to `size`, at which the text is no wider than `width`. */
int page_size_to_fit(const struct page *page, const char *text, int size, int width);

/* Neither draws anything. A control returns whether a finger is on it. */
bool page_control(struct page *page, const struct control *control);
/* Lists a control that is out of sight for now, so that a script may press it in vain. */
void page_put_away(struct page *page, const char *name);
void page_label(struct page *page, const char *name, struct rect rect, const char *text,
                const char *value);

/* How far along, from 0 to 1, a motion is that starts at `since`. Frames come until it is over. */
float page_progress(struct page *page, int64_t since, int64_t duration);
/* Asks to be described again at `time`, unless that has passed. */
void page_wake_at(struct page *page, int64_t time);
