#include "gfx/surface.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool surface_init(struct surface *surface, struct size size, struct error *error)
{
    uint32_t *pixels = calloc((size_t)size.width * (size_t)size.height, sizeof *pixels);
    *surface = (struct surface){pixels, size, size.width};
    return pixels || error_set(error, "no memory for a %dx%d picture", size.width, size.height);
}

void surface_finish(struct surface *surface)
{
    free(surface->pixels);
    *surface = (struct surface){0};
}

static uint32_t *surface_row(const struct surface *surface, int y)
{
    return surface->pixels + (size_t)y * (size_t)surface->stride;
}

void surface_copy(const struct surface *to, const struct surface *from, pixman_region32_t *region)
{
    int count;
    const pixman_box32_t *boxes = pixman_region32_rectangles(region, &count);
    for (int i = 0; i < count; i++) {
        size_t bytes = (size_t)(boxes[i].x2 - boxes[i].x1) * sizeof *to->pixels;
        for (int y = boxes[i].y1; y < boxes[i].y2; y++)
            memcpy(surface_row(to, y) + boxes[i].x1, surface_row(from, y) + boxes[i].x1, bytes);
    }
}

static uint8_t *rgb_bytes(const struct surface *surface)
{
    uint8_t *bytes = malloc((size_t)surface->size.width * (size_t)surface->size.height * 3);
    uint8_t *next = bytes;
    for (int y = 0; bytes && y < surface->size.height; y++) {
        const uint32_t *row = surface_row(surface, y);
        for (int x = 0; x < surface->size.width; x++) {
            *next++ = (uint8_t)(row[x] >> 16);
            *next++ = (uint8_t)(row[x] >> 8);
            *next++ = (uint8_t)row[x];
        }
    }
    return bytes;
}

bool surface_save_png(const struct surface *surface, const char *path, struct error *error)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)surface->size.width,
                       .height = (png_uint_32)surface->size.height,
                       .format = PNG_FORMAT_RGB,
                       .flags = PNG_IMAGE_FLAG_FAST};
    uint8_t *bytes = rgb_bytes(surface);
    /* Not png_image_write_to_file: that deletes the path after a failure, even a device's. */
    FILE *file = bytes ? fopen(path, "wbe") : NULL;
    bool saved = file && png_image_write_to_stdio(&image, file, 0, bytes, 0, NULL);
    if (file && fclose(file) != 0)
        saved = false;
    if (!saved)
        error_set(error, "cannot write %s: %s", path, strerror(errno));
    free(bytes);
    return saved;
}
