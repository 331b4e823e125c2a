/* What the app lays over whichever screen is up. */
#pragma once

#include "screens/context.h"
#include "ui/page.h"

enum wakefulness { AWAKE, DIMMED, ASLEEP };

/* Both times are NEVER when there is nothing to warn of. */
struct warning {
    int64_t start, end;
};

void overlay_arrow(struct page *page, struct point on_panel);
void overlay_no_touchscreen(struct page *page);
/* Counts down the end of the hold that opens the set-up at `opens_at`, unless that is NEVER. */
void overlay_hold(struct page *page, int64_t opens_at);
/* Asks "Still there?" and counts down. It takes no touch, so it lies clear of the page's controls
 * where it can. */
void overlay_still_there(struct page *page, struct warning warning);
/* Darkens the picture itself, since many screens have no backlight that can be set. */
void overlay_veil(struct page *page, enum wakefulness wakefulness);
/* Stands in for a screen that waits for the stick, or has waited long. Returns whether it did. */
bool overlay_waiting(struct page *page, const struct awaited *awaited);
