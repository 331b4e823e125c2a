/* The two ways to run a stage for a person. Each returns true when it is asked to stop. */
#pragma once

#include "cli/stage.h"

/* On the display itself. It waits for a display, and outlives the loss of one. When verbose,
 * it logs how long each touch took to reach the screen. */
bool play_on_device(struct stage *stage, bool verbose, struct error *error);
bool play_in_window(struct stage *stage, struct size size, struct error *error);
