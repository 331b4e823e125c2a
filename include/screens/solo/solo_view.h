/* Describes Practice or Sprint: the board, the score, and the buttons around them. */
#pragma once

#include "modes/solo.h"
#include "screens/screen.h"

enum { VERB_REVIEW = SOLO_VERB_COUNT, VERB_HOME, VERB_WHO, VERB_OFFER, VERB_TASK };

/* This is a screen's `describe`, for a state that is a struct solo. */
void solo_describe(const void *state, const struct context *context, struct page *page);
