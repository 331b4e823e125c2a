/* make24 play */
#include "cli/commands.h"
#include "cli/play_loops.h"

int play_command(const struct options *options, struct error *error)
{
    bool windowed = options->given[OPTION_WINDOW];
    if (options->given[OPTION_SIZE] && !windowed)
        return wrong_call(error,
                          "--size needs --window or replay: a display has a size of its own");
    struct startup startup;
    if (!startup_gather(&startup, options, windowed ? STARTUP_WINDOW : STARTUP_DEVICE, error))
        return STATUS_FAILURE;

    struct stage stage;
    bool played = stage_init(&stage, &startup, error) &&
                  (windowed ? play_in_window(&stage, options->size, error)
                            : play_on_device(&stage, options->given[OPTION_VERBOSE], error));
    stage_finish(&stage);
    return played ? STATUS_SUCCESS : STATUS_FAILURE;
}
