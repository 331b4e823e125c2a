/* The folder of what the game keeps. A power cut leaves each file either as it was or as written.
 */
#pragma once

#include "base/error.h"

/* Makes the folder if need be. A NULL text removes the file. */
bool state_folder_write(const char *folder, const char *name, const char *text,
                        struct error *error);
