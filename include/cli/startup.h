/* Gathers what a game starts from. Later sources win: the defaults, the settings files, what was
 * set up on screen, then --set. */
#pragma once

#include <limits.h>

#include "base/state_folder.h"
#include "cli/options.h"

enum { SYSTEM_FILE_COUNT = 2 };
extern const char *const system_settings_files[SYSTEM_FILE_COUNT];

/* What is used when the options name nothing. */
enum startup_kind {
    STARTUP_BARE,   /* no settings file, no state, and seed 1 */
    STARTUP_WINDOW, /* the system's settings files, and a fresh seed */
    STARTUP_DEVICE, /* those, and the service's or else the user's state folder */
};

struct startup {
    struct settings settings;
    struct settings unkept; /* the same without what was set up on screen */
    uint64_t seed;
    char state_folder[PATH_MAX]; /* empty for none */
};

/* Only a --config file that cannot be read is an error: a kiosk must start whatever has happened
 * to the others. */
bool startup_gather(struct startup *startup, const struct options *options, enum startup_kind kind,
                    struct error *error);

/* Stores the screen's settings for the next start, or with NULL forgets them. */
bool startup_keep_screen(const struct startup *startup, const struct settings *settings,
                         struct error *error);
