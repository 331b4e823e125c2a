/* The commands of a replay script, which docs/replay.md lists. */
#pragma once

#include "cli/simulator.h"

enum { SCRIPT_LINE_LIMIT = 4096 };

/* Runs one line, and overwrites it while splitting it into words. `dump` writes to `output`. */
bool script_run_line(struct simulator *simulator, char *line, FILE *output, struct error *error);

/* Runs each line as it arrives, and stops at the first that fails, naming its number. */
bool script_run(struct simulator *simulator, FILE *script, const char *name, FILE *output,
                struct error *error);
