/* Which cue follows from what happens. Cues wait in the context until the caller of the app takes
 * them. */
#pragma once

#include "modes/event.h"
#include "screens/context.h"

/* Asks for nothing while the game is muted or the volume is 0. The seat may be NO_SEAT. */
void sounds_ask(struct context *context, enum cue_kind kind, int seat);
void sounds_follow(struct context *context, const struct events *events);
