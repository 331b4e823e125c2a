/* On a wall screen, the whole room is shown whose turn it is. */
#pragma once

#include "screens/context.h"
#include "ui/page.h"

/* Shows the label `announced` above the player's own page, unless a board has taken that place. */
void announce_to_room(struct page *page, const struct person *person);
