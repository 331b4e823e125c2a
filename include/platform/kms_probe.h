/* Finds the card, connector and mode to show the game on. No card's number means anything: on a
 * Pi the order changes from boot to boot, and one of the cards has no outputs. */
#pragma once

#include <xf86drmMode.h>

#include "base/panel.h"
#include "base/phrase.h"

struct kms_target {
    int fd; /* open, and the card's master */
    struct phrase card, connector_name;
    uint32_t connector, crtc;
    drmModeModeInfo mode;
    struct panel_report report;
    int rank; /* a built-in panel beats a socket, which beats the firmware's frame buffer */
};

/* Tries every card. `held` is the target in use, or NULL: its card is probed through its own
 * descriptor, which *best may then share, and it wins a tie. Any other descriptor in *best is the
 * caller's to close. The error gives each card's reason. */
bool kms_probe(const struct kms_target *held, struct kms_target *best, struct error *error);

bool kms_target_equal(const struct kms_target *a, const struct kms_target *b);

/* A property's value on an object, or NULL. Free it with drmModeFreeProperty. */
drmModePropertyRes *kms_find_property(int fd, uint32_t object, uint32_t type, const char *name,
                                      uint64_t *value);
