/* Breaks a move into its taps, for whoever points the way or plays an example. */
#pragma once

#include "modes/play.h"

/* Returns the VERB_CARD or VERB_OPERATION that leads on from what is selected now. */
struct action play_next_tap(const struct play *play, struct move move);
/* Returns a sign with which the picked pair can still win, or NO_OPERATION. */
int play_sign_for_pair(const struct play *play);
