/* Touch whose axes do not match the picture's: swapped, mirrored, or both. */
#pragma once

#include "base/geometry.h"
#include "base/settings.h"

/* Where a touch really was, by the settings. The swap comes before the mirrors. */
struct point touch_axes_fix(const struct settings *settings, struct size panel, struct point raw);
/* What such a panel reports for a touch at `at`. */
struct point touch_axes_raw(const struct settings *settings, struct size panel, struct point at);

/* Sets the one of the eight corrections that takes each raw tap to its target. False, with the
 * settings unchanged, when none comes near. */
bool touch_axes_fit(struct settings *settings, struct size panel, const struct point *raw,
                    const struct point *targets, int count);
