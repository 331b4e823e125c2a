/* The subcommands. Each returns its exit status, and fills *error when it has a failure that it
 * has not logged itself. */
#pragma once

#include "cli/options.h"

int play_command(const struct options *options, struct error *error);
int replay_command(const struct options *options, struct error *error);
int solve_command(const struct options *options, struct error *error);
int doctor_command(const struct options *options, struct error *error);
int roster_command(const struct options *options, struct error *error);
int report_command(const struct options *options, struct error *error);
int worksheet_command(const struct options *options, struct error *error);
int backup_command(const struct options *options, struct error *error);
int restore_command(const struct options *options, struct error *error);
