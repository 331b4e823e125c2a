/* What the app is given of the machine that it runs on. It never changes, so jobs may read it on
 * the worker's thread. */
#pragma once

#include <limits.h>
#include <stdint.h>
#include <stdio.h>

#include "base/message.h"
#include "base/settings.h"

/* These functions may wait for a long time. At most one stick is open. */
struct machine {
    void *data;
    bool (*open_stick)(void *data, bool writable, char folder[PATH_MAX], struct message *message);
    bool (*close_stick)(void *data, struct message *message);
    bool (*switch_off)(void *data, struct message *message);
    /* Prints what `make24 doctor` finds for this state folder, and perhaps the log. */
    void (*examine)(void *data, const char *folder, bool with_log, FILE *output);
    /* Makes the folder's ruined partition anew. A real machine then starts the game again. */
    bool (*renew_records)(void *data, const char *folder, struct message *message);
};

struct environment {
    char state_folder[PATH_MAX]; /* empty for none */
    struct settings configured;  /* by files and flags, without what was changed on screen */
    int64_t powered_on;
    bool logs_saves;
    struct machine machine;
};
