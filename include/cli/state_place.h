/* Which state folder a command works on. */
#pragma once

#include <limits.h>

#include "cli/options.h"

#define SERVICE_STATE_FOLDER "/var/lib/make24"

/* Chooses --state, or else the folder that systemd names, or else the user's, or else "". */
void state_place_of_game(char folder[PATH_MAX], const struct options *options);
/* Chooses --state, or else an installed service's folder, or else the user's. Returns false, with
 * advice, when there is no folder or the user may not use the service's. */
bool state_place_of_records(char folder[PATH_MAX], const struct options *options,
                            struct error *error);
