#include "cli/startup.h"

#include <sys/random.h>

#include "base/clock.h"
#include "base/settings_file.h"
#include "cli/state_place.h"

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
    if (options->state || kind != STARTUP_BARE)
        state_place_of_game(startup->state_folder, options);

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
