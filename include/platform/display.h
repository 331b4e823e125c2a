/* Keeps the best screen lit, whatever comes and goes: it waits for a card, follows hot-plugs, and
 * recovers from short drops and from flips that are refused or never finish. */
#pragma once

#include <systemd/sd-event.h>

#include "base/panel.h"
#include "gfx/surface.h"

struct display;

/* These callbacks run from the event loop, and never from within a call on the display. */
struct display_listener {
    void *data;
    /* There is a new, blank screen. */
    void (*found)(void *data, const struct panel_report *report, const char *name);
    /* There is no screen. The same reason is not reported twice in a row. */
    void (*missing)(void *data, const char *reason);
    /* display_is_ready has become true. */
    void (*ready)(void *data);
};

/* `wanted` is the size of the mode to try first, or zero. */
struct display *display_create(sd_event *loop, const struct display_listener *listener,
                               struct size wanted, struct error *error);
/* Closing the card makes the kernel put its console back. */
void display_destroy(struct display *display);

/* Turns the screen off or on; it starts out on. While off, the display keeps its screen, and
 * hot-plugs wait until it has been lit again. A display with no screen goes on looking, and turns
 * off the screen that it finds. */
void display_set_power(struct display *display, bool on);
/* Tells whether the screen in use is a built-in panel. */
bool display_is_built_in(const struct display *display);

/* The display is ready when it has a screen that is on, and no flip is under way. */
bool display_is_ready(const struct display *display);

/* Call the rest only while the display is ready. With nothing new to show, this returns false. */
bool display_show(struct display *display, const struct surface *shadow, pixman_region32_t *damage);
/* Returns when the picture on show reached the screen. After a flip, the kernel gives the time. */
int64_t display_shown_at(const struct display *display);
/* Returns the time from one refresh to the next. */
int64_t display_period(const struct display *display);
