/* An errand on the USB stick, which is mounted for just as long as it takes. So the stick is safe
 * to pull whenever the screen is not waiting for one. */
#pragma once

#include "screens/errand.h"

struct stick_errand {
    struct errand errand;
    bool (*work)(void *self, struct store *store, const char *folder, struct message *message);
    bool writes;
    /* May be NULL. After `work`, once it is known whether what that wrote is on the stick. */
    void (*closed)(void *self, struct store *store, bool is_whole);
};

/* Its errand's `run` is filled in. */
void stick_errand_await(struct context *context, struct stick_errand *errand, size_t size);

struct stick_path {
    char text[PATH_MAX + FOUND_PATH_CAPACITY];
};

struct stick_path stick_path_of(const char *folder, const char *file);
