/* Two buffers that take turns on the screen. Each remembers where it has fallen behind the shadow
 * picture, so that catching up copies this frame's damage and the last's, and no more. */
#pragma once

#include "gfx/surface.h"

struct scanout {
    struct surface buffers[2];
    pixman_region32_t behind[2];
    int front; /* the buffer on show */
};

/* The caller still owns the buffers. Both start out wholly behind the shadow picture. */
void scanout_init(struct scanout *scanout, struct surface first, struct surface second);
void scanout_finish(struct scanout *scanout);

/* These functions allocate and free buffers in ordinary memory, for an output with no device. */
bool scanout_init_in_memory(struct scanout *scanout, struct size size, struct error *error);
void scanout_finish_in_memory(struct scanout *scanout);

/* Notes the damage. If the front buffer is behind, this updates the back buffer and returns true.
 * The caller then shows the back buffer, and swaps once the screen has taken it. */
bool scanout_prepare(struct scanout *scanout, const struct surface *shadow,
                     pixman_region32_t *damage);
void scanout_swap(struct scanout *scanout);

const struct surface *scanout_front(const struct scanout *scanout);
