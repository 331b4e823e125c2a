/* Gathers what a game starts from. Later sources win: the defaults, the settings files, what was
 * changed on screen, then --set. */
#pragma once

#include <limits.h>

#include "base/saved_settings.h"
#include "base/state_folder.h"
#include "cli/options.h"

#define SERVICE_STATE_FOLDER "/var/lib/make24"

enum { SYSTEM_FILE_COUNT = 2 };
extern const char *const system_settings_files[SYSTEM_FILE_COUNT];

/* The kind decides what is used where the options name nothing. */
enum startup_kind {
    STARTUP_BARE,    /* no settings file, no state, no clock, and seed 1 */
    STARTUP_WINDOW,  /* the system's settings files, the usual state folder, and a fresh seed */
    STARTUP_DEVICE,  /* all of those, and the real stick and power switch */
    STARTUP_RECORDS, /* as a window, but with the state folder of an installed service first */
};

struct startup {
    struct settings settings;
    struct settings configured; /* the settings without what was changed on screen */
    uint64_t seed;
    char state_folder[PATH_MAX]; /* empty for none */
    struct saved_settings saved;
    enum startup_kind kind;
    const char *stick_folder; /* or NULL */
    bool verbose;
    const char *doctor; /* these two are as in struct machine_parts */
    const struct options *options;
};

/* Of the settings files, only a --config that cannot be read is an error: a kiosk must start
 * whatever has happened to the others. STARTUP_RECORDS also fails without a state folder that it
 * may use. */
bool startup_gather(struct startup *startup, const struct options *options, enum startup_kind kind,
                    struct error *error);
