/* Looks for the home screen as a person would: by tapping only the controls that lead out. */
#pragma once

#include "cli/simulator.h"

/* So few that they are over before any screen gives up waiting and leaves by itself. */
enum { WAY_HOME_TAPS_MOST = 40 };

/* Returns how many taps it took, or -1 when that many did not get there. */
int way_home(struct simulator *simulator);
