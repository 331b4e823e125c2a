/* The way in to the teacher's screens. */
#pragma once

#include "screens/context.h"

/* Has the PIN read from the state folder. Until that is done, nobody gets in. */
void pin_load(struct context *context);
