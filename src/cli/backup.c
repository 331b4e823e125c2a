#include "cli/commands.h"

int backup_command(const struct options *options, struct error *error)
{
    error_set(error, "%s is not built yet", options->command);
    return STATUS_FAILURE;
}

int restore_command(const struct options *options, struct error *error)
{
    error_set(error, "%s is not built yet", options->command);
    return STATUS_FAILURE;
}
