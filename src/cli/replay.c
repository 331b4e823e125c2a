/* make24 replay SCRIPT */
#include <errno.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/script.h"

int replay_command(const struct options *options, struct error *error)
{
    if (options->arguments.count != 1)
        return wrong_call(error, "replay takes one script, or - for standard input");
    struct startup startup;
    if (!startup_gather(&startup, options, STARTUP_BARE, error))
        return STATUS_FAILURE;

    const char *path = options->arguments.words[0];
    bool piped = strcmp(path, "-") == 0;
    FILE *script = piped ? stdin : fopen(path, "re");
    if (!script)
        return command_failed(error, "cannot read %s: %s", path, strerror(errno));

    struct simulator simulator;
    bool played = simulator_init(&simulator, &startup, options->size, error) &&
                  script_run(&simulator, script, piped ? "standard input" : path, stdout, error);
    simulator_finish(&simulator);
    if (!piped)
        fclose(script);
    return played ? STATUS_SUCCESS : STATUS_FAILURE;
}
