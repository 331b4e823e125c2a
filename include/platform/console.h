/* If standard input is a text console, keeps it from drawing or taking keys while the game runs.
 * There is only one console, so this module's state is global. */
#pragma once

#include <stdbool.h>

/* With `mute`, the console comes to the front and no key reaches it. Without `mute`, Ctrl+C still
 * stops a game that was started by hand. A crash gives the console back too. */
void console_take(bool mute);
void console_give_back(void);
