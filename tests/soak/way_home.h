/* Looks for the home screen as a person would: by tapping only the controls that lead out. */
#pragma once

#include "cli/simulator.h"

/* The taps are so few that they are over before any screen times out and leaves by itself. */
enum { WAY_HOME_TAPS_MOST = 40 };

/* Returns how many taps it took, or -1 if the most that are allowed did not lead home. */
int way_home(struct simulator *simulator);
