/* A keyboard on the screen, of digits and Latin letters. */
#pragma once

#include "screens/context.h"

/* `accept` is called from the typing screen, and must lead away from it or await an errand. */
void typing_begin(struct context *context, struct typing typing, const char *text);
