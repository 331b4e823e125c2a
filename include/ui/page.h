/* What a screen describes itself on, afresh for every frame. The screen lists shapes and named
 * things, back to front and upright; the page turns them onto the panel, and notes when the
 * description will next change. */
#pragma once

#include "base/message.h"
#include "base/strings.h"
#include "gfx/scene.h"
#include "ui/fingers.h"
#include "ui/theme.h"

struct fonts;

enum speaker_state { SPEAKER_NONE, SPEAKER_ON, SPEAKER_MUTED };

struct page {
    /* The app sets these members. */
    struct fonts *fonts;
    const struct fingers *fingers;
    enum language language;
    float pixels_per_mm;
    bool left_handed; /* a player's buttons belong at the left */
    bool is_home;     /* no string speaks of classes or teachers */
    enum speaker_state speaker;
    int64_t now;

    /* These members apply to whatever is listed while they are set. */
    struct view view; /* places and clips */
    int seat;         /* or NO_SEAT; in seat 2, card0 is named seat2.card0 */
    struct palette palette;
    float opacity;
    unsigned epoch;
    bool in_front; /* it stays in front of the rest of the screen, as a dragged card does */

    struct view gallery; /* see ui/reach.h; empty if there is none, or it has been taken */

    /* These members are the description that the screen has made. */
    struct scene scene;
    int front_count; /* the scene's last items, which stay in front of any that are added */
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
    bool on_landing, rejects_palms; /* as in struct hit_target */
    bool marked;                    /* a hint points to it */
    bool listens, draggable;        /* as in struct hit_target, like `drop_verb` */
    int drop_verb;
};

void page_begin(struct page *page, struct view view);

/* Narrows the view to `area`, turned. Returns the outer view, for the caller to put back. */
struct view page_enter(struct page *page, struct rect area, enum turn turn);

/* Moves the view to the gallery, unless that is empty. Only the first caller in a frame gets it. */
bool page_take_gallery(struct page *page);

struct rect page_bounds(const struct page *page);
int page_mm(const struct page *page, float millimetres);
const char *page_string(const struct page *page, enum string string);
struct phrase page_filled(const struct page *page, enum string string, const char *first,
                          const char *second);
struct error page_message(const struct page *page, struct message message);

void page_box(struct page *page, struct rect rect, int radius, uint32_t colour);
void page_shadow(struct page *page, struct rect rect, int radius, int blur, uint32_t colour);
void page_ring(struct page *page, struct rect rect, int radius, int thickness, uint32_t colour);
void page_dashes(struct page *page, struct rect rect, int radius, int thickness, uint32_t colour);
/* Shows a colour glyph, like "🐼", as large as fits in the middle of `rect` and stays sharp. */
void page_picture(struct page *page, struct rect rect, const char *glyph);

/* Shows one line midway down `rect`, at the lettering's size or as much smaller as fits. */
void page_text(struct page *page, struct rect rect, const char *text, struct lettering lettering);
/* Shows one line whose pen starts at `baseline`, for shapes that must keep their exact places. */
void page_text_at(struct page *page, struct point baseline, const char *text, int size,
                  uint32_t colour);
int page_text_width(const struct page *page, const char *text, int size);
/* Returns whether text of this size is large enough to read. */
bool page_is_legible(const struct page *page, int size);
/* Returns the largest size, up to `size`, at which the text is no wider than `width`. */
int page_size_to_fit(const struct page *page, const char *text, int size, int width);

/* Controls and labels draw nothing. page_control returns whether a finger is on the control. */
bool page_control(struct page *page, const struct control *control);
/* Lists a control that is hidden for now, so that a script may press it without an error. */
void page_put_away(struct page *page, const char *name);
/* Gives this action to a tap in the view that misses every control. */
void page_ground(struct page *page, struct action action);
/* Returns how the control of this name is being dragged, with the offset upright. */
struct drag page_drag(const struct page *page, const char *name);
void page_label(struct page *page, const char *name, struct rect rect, const char *text,
                const char *value);

/* Returns a motion's progress, from 0 at `since` to 1, and asks for frames until it is over. */
float page_progress(struct page *page, int64_t since, int64_t duration);
/* Asks to be described again at `time`, unless that has passed. */
void page_wake_at(struct page *page, int64_t time);
