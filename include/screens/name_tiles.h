/* A tile for each pupil of a class, with their animal. A few pupils get large tiles, and a class
 * of about 50 stays on one page wherever its tiles are then wide enough for a finger. */
#pragma once

#include "screens/context.h"
#include "ui/listing.h"

enum { NO_NEWCOMERS = -2 }; /* as `add_verb`, this leaves out the last tile, which adds a player */

/* The tiles are named pupil0 and on. A press has this verb, and the pupil's place on the list.
 * Those who have a seat are disabled, unless `seated` is NULL. A pupil who is ticked for
 * having had a turn has the label had_turn0 and on, and can still be pressed. */
struct grid name_tiles_describe(struct page *page, struct rect area,
                                const struct school_class *class, int page_number, int verb,
                                int add_verb, const struct players *seated, bool ticks_turns);
