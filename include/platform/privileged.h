/* Asks the small root units for what the game may not do itself. Each call waits for
 * the answer, up to a time limit, so none belongs on the touch loop. */
#pragma once

#include <limits.h>

#include "base/message.h"

struct stick {
    char folder[PATH_MAX];
    int connection; /* the stick is unmounted when this closes, as it does in a crash */
};

/* Mounts the USB stick, waiting a few seconds for one that has only just been plugged in. Nothing
 * else ever mounts it. A mount serves one job, and is taken away after a quarter of an hour. */
bool stick_open(struct stick *stick, bool writable, struct message *message);
/* Unmounts the stick; close its files first. True means that all is written and it is safe to pull.
 * If the job failed too, prefer this message, which can tell that the stick was pulled. */
bool stick_close(struct stick *stick, struct message *message);

/* Returns true once an orderly shutdown has begun, which will send the game SIGTERM. */
bool machine_switch_off(struct message *message);
/* Only the SD image offers this, and only while the records' partition is ruined. Returns true once
 * there is a new one, on which the game will be started again in a few seconds. */
bool machine_renew_records(void);
