#include "gfx/scanout.h"

void scanout_init(struct scanout *scanout, struct surface first, struct surface second)
{
    *scanout = (struct scanout){.buffers = {first, second}};
    for (int i = 0; i < 2; i++)
        pixman_region32_init_rect(&scanout->behind[i], 0, 0, (unsigned)first.size.width,
                                  (unsigned)first.size.height);
}

void scanout_finish(struct scanout *scanout)
{
    for (int i = 0; i < 2; i++)
        pixman_region32_fini(&scanout->behind[i]);
    *scanout = (struct scanout){0};
}

bool scanout_init_in_memory(struct scanout *scanout, struct size size, struct error *error)
{
    struct surface first = {0};
    struct surface second = {0};
    if (!surface_init(&first, size, error) || !surface_init(&second, size, error)) {
        surface_finish(&first);
        return false;
    }
    scanout_init(scanout, first, second);
    return true;
}

void scanout_finish_in_memory(struct scanout *scanout)
{
    for (int i = 0; i < 2; i++)
        surface_finish(&scanout->buffers[i]);
    scanout_finish(scanout);
}

bool scanout_prepare(struct scanout *scanout, const struct surface *shadow,
                     pixman_region32_t *damage)
{
    for (int i = 0; i < 2; i++)
        pixman_region32_union(&scanout->behind[i], &scanout->behind[i], damage);
    if (!pixman_region32_not_empty(&scanout->behind[scanout->front]))
        return false;

    int back = 1 - scanout->front;
    surface_copy(&scanout->buffers[back], shadow, &scanout->behind[back]);
    pixman_region32_clear(&scanout->behind[back]);
    return true;
}

void scanout_swap(struct scanout *scanout)
{
    scanout->front = 1 - scanout->front;
}

const struct surface *scanout_front(const struct scanout *scanout)
{
    return &scanout->buffers[scanout->front];
}
