/* A picture in memory, as XRGB8888 rows. */
#pragma once

#include <pixman.h>
#include <stdint.h>

#include "base/error.h"
#include "base/geometry.h"

struct surface {
    uint32_t *pixels;
    struct size size;
    int stride; /* pixels from one row to the next; drivers may pad it beyond the width */
};

/* Allocates a black surface. A surface over borrowed memory needs neither init nor finish. */
bool surface_init(struct surface *surface, struct size size, struct error *error);
void surface_finish(struct surface *surface);

/* Writes `to` in row order and never reads it, as scan-out memory needs. */
void surface_copy(const struct surface *to, const struct surface *from, pixman_region32_t *region);

bool surface_save_png(const struct surface *surface, const char *path, struct error *error);
