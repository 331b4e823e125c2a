/* Keeps the text console on standard input, if that is one, from drawing or taking keys while the
 * game is up. There is one console, so its state is the process's. */
#pragma once

#include <stdbool.h>

/* With `mute`, it comes to the front and no key reaches it at all. Without, Ctrl+C still stops a
 * game started by hand. A crash gives the console back too. */
void console_take(bool mute);
void console_give_back(void);
