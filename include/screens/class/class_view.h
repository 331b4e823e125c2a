/* Describes the class screen: the big cards, the ways so far, and the teacher's buttons. */
#pragma once

#include "modes/class/classroom.h"
#include "screens/screen.h"

enum { VERB_OPTIONS = CLASS_VERB_COUNT, VERB_QUIT };

/* This is a screen's `describe`, for a state that begins with a struct classroom. */
void classroom_describe(const void *state, const struct context *context, struct page *page);
