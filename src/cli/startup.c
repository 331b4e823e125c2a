#include "cli/startup.h"

#include <errno.h>
#include <stdio.h>
#include <sys/random.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/phrase.h"
#include "base/settings_file.h"
#include "cli/state_place.h"

const char *const system_settings_files[SYSTEM_FILE_COUNT] = {"/etc/make24.conf",
                                                              "/boot/firmware/make24.conf"};

static void read_if_present(struct settings *settings, const char *path)
{
    struct error error;
    bool absent = access(path, F_OK) < 0 && errno == ENOENT;
    if (!absent && !settings_read_file(settings, path, NULL, &error))
        log_warning("%s; the file is ignored", error.text);
}

/* Not from the date, which repeats on a Pi with no network, and without waiting for entropy. */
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
    *startup = (struct startup){.unkept = settings_default(),
                                .seed = seeded ? options->seed : fresh_seed()};
    if (options->state || kind == STARTUP_DEVICE)
        state_place_of_game(startup->state_folder, options);

    for (int i = 0; i < SYSTEM_FILE_COUNT && kind != STARTUP_BARE && !options->given[OPTION_CONFIG];
         i++)
        read_if_present(&startup->unkept, system_settings_files[i]);
    if (!options_read_configs(options, &startup->unkept, error))
        return false;

    startup->settings = startup->unkept;
    if (startup->state_folder[0]) {
        char path[PATH_MAX + sizeof SCREEN_FILE];
        snprintf(path, sizeof path, "%s/" SCREEN_FILE, startup->state_folder);
        read_if_present(&startup->settings, path);
    }
    options_apply_sets(options, &startup->settings);
    options_apply_sets(options, &startup->unkept);
    return true;
}

bool startup_keep_screen(const struct startup *startup, const struct settings *settings,
                         struct error *error)
{
    static const char *const switches[] = {"off", "on"};
    if (!startup->state_folder[0])
        return error_set(error, "there is no folder to keep the set-up in; name one with --state");
    if (!settings)
        return state_folder_write(startup->state_folder, SCREEN_FILE, NULL, error);

    struct phrase text = {""};
    /* A picture that was never turned here goes on following the settings files. */
    if (settings->rotate != startup->unkept.rotate)
        phrase_append(&text, "rotate = %d\n", 90 * settings->rotate);
    phrase_append(&text, "touch_swap = %s\ntouch_mirror_x = %s\ntouch_mirror_y = %s\n",
                  switches[settings->touch_swap], switches[settings->touch_mirror_x],
                  switches[settings->touch_mirror_y]);
    return state_folder_write(startup->state_folder, SCREEN_FILE, text.text, error);
}
