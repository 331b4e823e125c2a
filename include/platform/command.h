/* Runs another program and takes what it prints. This waits, so it is not for the touch loop. */
#pragma once

#include <stdio.h>

enum { COMMAND_WORD_MAX = 300, COMMAND_OUTPUT_LIMIT = 1 << 20 };

/* Adds the program's output and errors to `output`, up to the limit, or else why it did not run.
 * The words end in NULL. No shell reads them, and the program is killed after two minutes. */
void command_run(const char *const *words, FILE *output);
