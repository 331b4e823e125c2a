#include "cli/startup.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/settings_file.h"

const char *const system_settings_files[SYSTEM_FILE_COUNT] = {"/etc/make24.conf",
                                                              "/boot/firmware/make24.conf"};

/* The date would repeat on a Pi with no network. GRND_INSECURE does not wait for entropy. */
static uint64_t fresh_seed(void)
{
    uint64_t seed;
    if (getrandom(&seed, sizeof seed, GRND_INSECURE) != (ssize_t)sizeof seed)
        seed = (uint64_t)clock_now();
    return seed;
}

static bool choose_state_folder(char folder[PATH_MAX], const char *given, enum startup_kind kind,
                                struct error *error)
{
    static const char *const places[][2] = {
        {"STATE_DIRECTORY", ""}, {"XDG_STATE_HOME", "/make24"}, {"HOME", "/.local/state/make24"}};
    if (!given && kind == STARTUP_RECORDS && access(SERVICE_STATE_FOLDER, F_OK) == 0) {
        given = SERVICE_STATE_FOLDER;
        if (access(given, R_OK | W_OK | X_OK) < 0)
            return error_set(error,
                             "the records in %s need root: use sudo, or name a folder with --state",
                             given);
    }
    snprintf(folder, PATH_MAX, "%s", given ? given : "");
    for (int i = 0; i < LENGTH(places) && !folder[0] && kind != STARTUP_BARE; i++) {
        const char *base = getenv(places[i][0]);
        if (base && base[0])
            snprintf(folder, PATH_MAX, "%s%s", base, places[i][1]);
    }
    return folder[0] || kind != STARTUP_RECORDS ||
           error_set(error, "there is no state folder; name one with --state");
}

bool startup_gather(struct startup *startup, const struct options *options, enum startup_kind kind,
                    struct error *error)
{
    bool seeded = options->given[OPTION_SEED] || kind == STARTUP_BARE;
    *startup = (struct startup){.configured = settings_default(),
                                .seed = seeded ? options->seed : fresh_seed(),
                                .kind = kind,
                                .stick_folder = options->values[OPTION_STICK],
                                .verbose = options->given[OPTION_VERBOSE],
                                .options = options};
    if (!choose_state_folder(startup->state_folder, options->values[OPTION_STATE], kind, error))
        return false;

    for (int i = 0; i < SYSTEM_FILE_COUNT && kind != STARTUP_BARE && !options->given[OPTION_CONFIG];
         i++)
        settings_read_if_present(&startup->configured, system_settings_files[i]);
    if (!options_read_configs(options, &startup->configured, error))
        return false;

    startup->settings = startup->configured;
    startup->saved = saved_settings_read(startup->state_folder);
    saved_settings_apply(&startup->saved, &startup->settings);
    options_apply_sets(options, &startup->settings);
    options_apply_sets(options, &startup->configured);
    if (kind == STARTUP_BARE && startup->configured.clock == CLOCK_AUTO)
        startup->configured.clock = CLOCK_UNTRUSTED;
    return true;
}
