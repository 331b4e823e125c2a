/* A desktop window that stands in for a panel. SDL2 is loaded only when a window is asked for, so
 * the program that runs a kiosk neither needs nor maps X11 or Mesa. */
#pragma once

#include "base/input.h"
#include "gfx/surface.h"

struct window;

struct window_event {
    enum { WINDOW_TIME_IS_UP, WINDOW_INPUT, WINDOW_RESIZED, WINDOW_CLOSED } kind;
    struct input input;
    struct size size;
};

struct window *window_create(const char *title, struct size size, struct error *error);
void window_destroy(struct window *window);

/* Sleeps until the next event, or until `deadline`, which may be NEVER. */
struct window_event window_wait(struct window *window, int64_t deadline);

bool window_show(struct window *window, const struct surface *picture, pixman_region32_t *damage,
                 struct error *error);
