/* The picture of working backwards: the last step above the board, with an empty card for each
 * number that has still to be made, and a frame around the cards that must make it. */
#pragma once

#include "modes/play.h"
#include "ui/board/layout.h"
#include "ui/page.h"

/* The banner lies in `area`, as near to the middle of the cards as it can. This one shows the
 * target alone, with its dots if the cards have them. */
void guide_describe_target(struct page *page, struct rect area, const struct board_layout *layout,
                           int target);
/* Shows the aim, which is labelled `aim`. `sides` is as in struct hint. */
void guide_describe_aim(struct page *page, struct rect area, const struct board_layout *layout,
                        struct aim aim, const unsigned sides[2], int target);

/* Moves the slots so that each side's cards lie together: side by side, or in a row each on a board
 * of two rows. `right_side` has a bit for each slot on the right. The cards are drawn `share` of
 * the way there. */
void guide_group_slots(struct board_layout *layout, int count, unsigned right_side, float share);
/* Call this before the cards are described. The frames need a margin above the cards. */
void guide_describe_frames(struct page *page, const struct board *board,
                           const struct board_layout *layout, const struct hint *hint);
/* Says on each frame what it must make. Returns false if that leaves the line of feedback free. */
bool guide_describe_tags(struct page *page, const struct board *board,
                         const struct board_layout *layout, const struct hint *hint);
