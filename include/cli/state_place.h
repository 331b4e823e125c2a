/* Which state folder a command works on. */
#pragma once

#include <limits.h>

#include "cli/options.h"

#define SERVICE_STATE_FOLDER "/var/lib/make24"

/* --state, or else the service's own, or else the user's. Empty when there is none. */
void state_place_of_game(char folder[PATH_MAX], const struct options *options);
/* The same, but an installed service's folder comes before the user's. False, with advice, when the
 * user may not use that. */
bool state_place_of_records(char folder[PATH_MAX], const struct options *options,
                            struct error *error);
