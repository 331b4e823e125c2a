/* The folder of what the game keeps. A power cut leaves each file either as it was or as written.
 */
#pragma once

#include "base/error.h"

/* The small files in it. The first two are in the form of a settings file. */
#define SCREEN_FILE "screen.conf"
#define TEACHER_FILE "teacher.conf"
#define PIN_FILE "pin"

/* Makes the folder if need be. A NULL text removes the file. */
bool state_folder_write(const char *folder, const char *name, const char *text,
                        struct error *error);
