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

/* Opens the folder, and makes it if need be. Like the next, it gives -1 and errno on failure. */
int state_folder_open(const char *folder);
/* Opens a new, empty, private file in place of whatever had the name, never through a link. It
 * belongs to the folder's owner, so that a command run by root does not lock the game out. */
int state_folder_create(int folder, const char *name);
/* On an overlay or in memory, where what is written vanishes at power-off. */
bool state_folder_is_fleeting(const char *folder);
