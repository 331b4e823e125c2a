/* What the app lays over whichever screen is up. */
#pragma once

#include "screens/context.h"
#include "ui/page.h"

enum wakefulness { AWAKE, DIMMED, ASLEEP };

void overlay_arrow(struct page *page, struct point on_panel);
void overlay_no_touchscreen(struct page *page);
/* Counts down the end of the hold that opens the set-up at `opens_at`, unless that is NEVER. */
void overlay_hold(struct page *page, int64_t opens_at);
/* Darkens the picture itself, since many screens have no backlight that can be set. */
void overlay_veil(struct page *page, enum wakefulness wakefulness);
/* Stands in for a screen that waits for the stick, or has waited long. Returns whether it did. */
bool overlay_waiting(struct page *page, const struct awaited *awaited);
