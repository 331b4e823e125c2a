/* A wall screen is wider and higher than a child can reach. On one, a player gets a small page in
 * the lower part, and above it is a gallery, in which those who watch see the hand large. */
#pragma once

#include "ui/page.h"

bool reach_is_wall(struct rect screen, float pixels_per_mm);
/* Returns the part of a wall screen that one child can reach. */
struct rect reach_area(struct rect wall, float pixels_per_mm);

/* On a wall screen, draws the wall, narrows the view to the player's page and sets page->gallery.
 * On a smaller screen it changes nothing. Returns the outer view, for reach_leave. */
struct view reach_enter(struct page *page);
/* Puts the title in the gallery if nothing has taken it, and returns to the outer view. */
void reach_leave(struct page *page, struct view outer, const char *title);
