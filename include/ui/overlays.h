/* What the app lays over whichever screen is up. */
#pragma once

#include "ui/page.h"

enum wakefulness { AWAKE, DIMMED, ASLEEP };

void overlay_arrow(struct page *page, struct point on_panel);
void overlay_no_touchscreen(struct page *page);
/* Darkens the picture itself, since many screens have no backlight that can be set. */
void overlay_veil(struct page *page, enum wakefulness wakefulness);
