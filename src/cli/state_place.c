#include "cli/state_place.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void state_place_of_game(char folder[PATH_MAX], const struct options *options)
{
    static const char *const places[][2] = {
        {"STATE_DIRECTORY", ""}, {"XDG_STATE_HOME", "/make24"}, {"HOME", "/.local/state/make24"}};
    snprintf(folder, PATH_MAX, "%s", options->state ? options->state : "");
    for (int i = 0; i < LENGTH(places) && !folder[0]; i++) {
        const char *base = getenv(places[i][0]);
        if (base && base[0])
            snprintf(folder, PATH_MAX, "%s%s", base, places[i][1]);
    }
}

bool state_place_of_records(char folder[PATH_MAX], const struct options *options,
                            struct error *error)
{
    if (options->state || access(SERVICE_STATE_FOLDER, F_OK) < 0) {
        state_place_of_game(folder, options);
        return folder[0] || error_set(error, "there is no state folder; name one with --state");
    }
    snprintf(folder, PATH_MAX, "%s", SERVICE_STATE_FOLDER);
    return access(folder, R_OK | W_OK | X_OK) == 0 ||
           error_set(error, "the records in %s need root: use sudo, or name a folder with --state",
                     folder);
}
