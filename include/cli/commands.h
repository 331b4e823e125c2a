/* Each subcommand returns its exit status, and fills *error for a failure that it has not
 * logged. */
#pragma once

#include "cli/options.h"

/* These macros fill *error as error_set does, and give the exit status for a command to return. */
#define wrong_call(...) (error_write(__VA_ARGS__), STATUS_WRONG_CALL)
#define command_failed(...) (error_write(__VA_ARGS__), STATUS_FAILURE)

int play_command(const struct options *options, struct error *error);
int replay_command(const struct options *options, struct error *error);
int solve_command(const struct options *options, struct error *error);
int doctor_command(const struct options *options, struct error *error);
int roster_command(const struct options *options, struct error *error);
int report_command(const struct options *options, struct error *error);
int standings_command(const struct options *options, struct error *error);
int certificates_command(const struct options *options, struct error *error);
int parents_command(const struct options *options, struct error *error);
int worksheet_command(const struct options *options, struct error *error);
int backup_command(const struct options *options, struct error *error);
int restore_command(const struct options *options, struct error *error);
int merge_command(const struct options *options, struct error *error);
