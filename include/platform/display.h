/* Keeps the best screen lit, whatever comes and goes: it waits for a card, follows hot-plugs, and
 * recovers from flips that are refused or never finish. */
#pragma once

#include <systemd/sd-event.h>

#include "base/panel.h"
#include "gfx/surface.h"

struct display;

/* Called from the loop, and never from within a call on the display. */
struct display_listener {
    void *data;
    /* There is a new, blank screen. */
    void (*found)(void *data, const struct panel_report *report, const char *name);
    /* There is none, for a reason that has not just been given. */
    void (*missing)(void *data, const char *reason);
    /* display_is_ready has become true. */
    void (*ready)(void *data);
};

struct display *display_create(sd_event *loop, const struct display_listener *listener,
                               struct error *error);
/* Closing the card makes the kernel put its console back. */
void display_destroy(struct display *display);

/* Turns the screen off or on; it starts out on. While off it keeps the screen that it has, and what
 * was plugged in or out meanwhile counts once it is on: then `ready`, `found` or `missing` follows.
 * With no screen it goes on looking, and turns off the one that it finds. */
void display_set_power(struct display *display, bool on);

/* There is a screen, it is on, and no flip is under way. */
bool display_is_ready(const struct display *display);

/* Each only while it is ready. A shadow without damage costs nothing, and gives false. */
bool display_show(struct display *display, const struct surface *shadow, pixman_region32_t *damage);
/* When the picture on show reached the screen: by the kernel's stamp, if it came by a flip. */
int64_t display_shown_at(const struct display *display);
/* Returns the time from one refresh to the next. */
int64_t display_period(const struct display *display);
