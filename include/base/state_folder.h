/* The state folder holds all that the game saves. After a power cut, a file that was being written
 * has either its old or its new contents. */
#pragma once

#include "base/error.h"

/* These are the folder's small files. The first two have the form of a settings file. */
#define SCREEN_FILE "screen.conf"
#define TEACHER_FILE "teacher.conf"
#define PIN_FILE "pin"
#define RUINED_FILE "ruined"

/* Replaces a file, and makes the folder if need be. A NULL text removes the file. */
bool state_folder_write(const char *folder, const char *name, const char *text,
                        struct error *error);

/* Opens the folder, and makes it if need be. On failure it returns -1 and sets errno. */
int state_folder_open(const char *folder);
/* Opens a new, empty, private file in place of whatever had the name, never through a link. The
 * file belongs to the folder's owner, so that a command run by root does not lock the game out. On
 * failure it returns -1 and sets errno. */
int state_folder_create(int folder, const char *name);
/* Tells whether the folder is on an overlay or in memory, where writes vanish at power-off. */
bool state_folder_is_fleeting(const char *folder);
/* Tells whether the SD image has put the folder in memory because its partition is ruined. It then
 * leaves RUINED_FILE there. */
bool state_folder_is_ruined(const char *folder);
