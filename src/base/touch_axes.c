#include "base/touch_axes.h"

#include <stdint.h>
#include <stdlib.h>

/* A tap may miss its target by the panel's side divided by this number. */
enum { MISS_PARTS = 8 };

struct point touch_axes_fix(const struct settings *settings, struct size panel, struct point raw)
{
    struct point at = raw;
    if (settings->touch_swap)
        at = (struct point){(int)((int64_t)raw.y * panel.width / panel.height),
                            (int)((int64_t)raw.x * panel.height / panel.width)};
    if (settings->touch_mirror_x)
        at.x = panel.width - 1 - at.x;
    if (settings->touch_mirror_y)
        at.y = panel.height - 1 - at.y;
    return at;
}

struct point touch_axes_raw(const struct settings *settings, struct size panel, struct point at)
{
    /* Going backward through a swap, each mirror falls on the other axis. */
    struct settings backward = *settings;
    if (settings->touch_swap) {
        backward.touch_mirror_x = settings->touch_mirror_y;
        backward.touch_mirror_y = settings->touch_mirror_x;
    }
    return touch_axes_fix(&backward, panel, at);
}

bool touch_axes_fit(struct settings *settings, struct size panel, const struct point *raw,
                    const struct point *targets, int count)
{
    for (int way = 0; way < 8; way++) {
        struct settings trial = *settings;
        trial.touch_swap = way & 1;
        trial.touch_mirror_x = way >> 1 & 1;
        trial.touch_mirror_y = way >> 2 & 1;
        int hits = 0;
        for (int i = 0; i < count; i++) {
            struct point at = touch_axes_fix(&trial, panel, raw[i]);
            hits += abs(at.x - targets[i].x) <= panel.width / MISS_PARTS &&
                    abs(at.y - targets[i].y) <= panel.height / MISS_PARTS;
        }
        if (hits == count) {
            *settings = trial;
            return true;
        }
    }
    return false;
}
