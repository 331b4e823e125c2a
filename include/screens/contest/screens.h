/* The screens of a contest. */
#pragma once

#include "screens/navigator.h"

/* Every entry ends in a comma. */
#define CONTEST_SCREENS

/* Opens the contest for whoever has just signed in. */
void contest_open(struct context *context);
/* Opens the teacher's side. */
void contest_setup_open(struct context *context);
