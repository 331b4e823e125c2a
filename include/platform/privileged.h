/* Asks the small root units in systemd/ for what the game may not do itself. Each call waits for
 * the answer, so none belongs on the touch loop. */
#pragma once

#include <limits.h>

#include "base/trouble.h"

struct stick {
    char folder[PATH_MAX];
    int connection;
};

/* Mounts the USB stick, waiting a few seconds for one that has only just been plugged in. Nothing
 * else ever mounts it. */
bool stick_open(struct stick *stick, bool writable, struct trouble *trouble);
/* Unmounts it. True means that all is written and it is safe to pull. */
bool stick_close(struct stick *stick, struct trouble *trouble);

bool machine_switch_off(struct trouble *trouble);
