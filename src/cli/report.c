#include "cli/commands.h"

int report_command(const struct options *options, struct error *error)
{
    error_set(error, "%s is not built yet", options->command);
    return STATUS_FAILURE;
}
