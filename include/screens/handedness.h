/* Which side a player's buttons are on. The `left_handed` setting holds until a player chooses. */
#pragma once

#include "screens/context.h"

/* These functions are about whoever is playing alone. A pupil's choice is saved. */
bool handedness_is_left(struct context *context);
void handedness_switch(struct context *context);
