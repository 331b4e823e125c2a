/* Corrects a touchscreen whose axes are swapped or mirrored against the picture's. */
#pragma once

#include "base/geometry.h"
#include "base/settings.h"

/* Returns where a touch really was, by the settings. The swap comes before the mirrors. */
struct point touch_axes_fix(const struct settings *settings, struct size panel, struct point raw);
/* Returns what such a touchscreen reports for a touch at `at`: the inverse of touch_axes_fix. */
struct point touch_axes_raw(const struct settings *settings, struct size panel, struct point at);

/* Finds which of the eight corrections takes each raw tap to its target, and puts it in the
 * settings. Returns false, with the settings unchanged, if no correction comes near. */
bool touch_axes_fit(struct settings *settings, struct size panel, const struct point *raw,
                    const struct point *targets, int count);
