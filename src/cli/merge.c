#include "cli/commands.h"

int merge_command(const struct options *options, struct error *error)
{
    (void)options;
    return command_failed(error, "merge is not built yet");
}
