/* The two loops that run the game for a person. Both return true after a request to stop. */
#pragma once

#include "cli/stage.h"

/* Plays on the display itself. The loop waits for a display, and survives the loss of one. When
 * verbose, it logs how long each touch took to reach the screen. */
bool play_on_device(struct stage *stage, bool verbose, struct error *error);
bool play_in_window(struct stage *stage, struct size size, struct error *error);
