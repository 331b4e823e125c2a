/* make24 play */
#include <errno.h>
#include <sys/random.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/settings_file.h"
#include "cli/commands.h"
#include "cli/play_loops.h"

static const char *const system_files[] = {"/etc/make24.conf", "/boot/firmware/make24.conf"};

/* A kiosk must start whatever has happened to these files. */
static void read_system_files(struct settings *settings)
{
    for (int i = 0; i < LENGTH(system_files); i++) {
        struct error error;
        bool absent = access(system_files[i], F_OK) < 0 && errno == ENOENT;
        if (!absent && !settings_read_file(settings, system_files[i], &error))
            log_warning("%s; the file is ignored", error.text);
    }
}

/* Not from the date, which repeats on a Pi with no network, and without waiting for entropy. */
static uint64_t fresh_seed(void)
{
    uint64_t seed;
    if (getrandom(&seed, sizeof seed, GRND_INSECURE) != (ssize_t)sizeof seed)
        seed = (uint64_t)clock_now();
    return seed;
}

int play_command(const struct options *options, struct error *error)
{
    bool windowed = options->given[OPTION_WINDOW];
    if (options->arguments.count > 0) {
        error_set(error, "play takes no argument, but got '%.60s'", options->arguments.words[0]);
        return STATUS_WRONG_CALL;
    }
    if (options->given[OPTION_SIZE] && !windowed) {
        error_set(error, "--size needs --window or replay: a display has a size of its own");
        return STATUS_WRONG_CALL;
    }

    struct settings settings = settings_default();
    if (!options->given[OPTION_CONFIG])
        read_system_files(&settings);
    if (!options_apply_settings(options, &settings, error))
        return STATUS_FAILURE;

    struct stage stage;
    uint64_t seed = options->given[OPTION_SEED] ? options->seed : fresh_seed();
    bool played =
        stage_init(&stage, &settings, seed, error) &&
        (windowed ? play_in_window(&stage, options->size, error) : play_on_device(&stage, error));
    stage_finish(&stage);
    return played ? STATUS_SUCCESS : STATUS_FAILURE;
}
