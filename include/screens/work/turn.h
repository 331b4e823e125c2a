/* Turns at a school's device. A turn begins at signing in, and is up after so many hands or
 * minutes. It then ends with the hand in play, or with a sprint's results. A pupil is ticked as
 * having had a turn with their first hand, and a class's ticks are cleared when its next round
 * begins. */
#pragma once

#include "modes/event.h"
#include "screens/context.h"

bool turns_are_on(const struct context *context);
/* Call this when a child has signed in for this game. One who has only just left goes on. */
void turn_start(struct context *context, void (*game)(struct context *context));
void turn_stop(struct context *context);
/* Call this for each hand that is played alone, before it is saved. */
void turn_note_hand(struct context *context, enum mode mode, const struct event *over);

bool turn_is_up(const struct context *context);
/* Returns when the turn must end, or NEVER. */
int64_t turn_end(const struct context *context);
