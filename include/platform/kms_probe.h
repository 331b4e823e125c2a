/* Finds the card, connector and mode to show the game on. A card's number means nothing: on a Pi
 * the order changes from boot to boot, and one of the cards has no outputs. */
#pragma once

#include <xf86drmMode.h>

#include "base/error.h"
#include "base/panel.h"
#include "base/phrase.h"

struct kms_target {
    int fd; /* open, and the card's DRM master */
    struct phrase card, connector_name;
    uint32_t connector, crtc;
    drmModeModeInfo mode;
    struct panel_report report;
    int rank; /* a built-in panel beats a socket, which beats the firmware's frame buffer */
};

enum { KMS_REFUSAL_MAX = 4 };

/* A search lasts for as many calls of kms_probe as it takes to find a screen that works. */
struct kms_search {
    /* `held` is the target in use, or NULL. It wins a tie. Its card is probed through its own
     * descriptor, which the best target may then share. */
    const struct kms_target *held;
    /* These screens would not light, and are skipped. */
    int refusal_count;
    struct kms_target refusals[KMS_REFUSAL_MAX];
    /* Each call sets this to the best rank on cards that other programs hold, or to 0. */
    int best_busy_rank;
};

/* Tries every card. The caller must close the descriptor in *best, unless it is that of `held`. On
 * failure, the error gives each card's reason. */
bool kms_probe(struct kms_search *search, struct kms_target *best, struct error *error);

bool kms_target_equal(const struct kms_target *a, const struct kms_target *b);

/* Finds an object's property and its value, or returns NULL. Free it with drmModeFreeProperty. */
drmModePropertyRes *kms_find_property(int fd, uint32_t object, uint32_t type, const char *name,
                                      uint64_t *value);
