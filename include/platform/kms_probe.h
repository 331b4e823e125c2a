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

enum { KMS_REFUSAL_MAX = 4 };

/* One look over the cards, in as many calls as it takes to find a screen that works. */
struct kms_search {
    /* The target in use, or NULL. Its card is probed through its own descriptor, which the best
     * may then share, and it wins a tie. */
    const struct kms_target *held;
    /* Screens that would not light, and are passed over. */
    int refusal_count;
    struct kms_target refusals[KMS_REFUSAL_MAX];
    /* Set by each call: the best rank on the cards that other programs hold, or 0. */
    int best_busy_rank;
};

/* Tries every card. A descriptor in *best that is not the held one is the caller's to close. The
 * error gives each card's reason. */
bool kms_probe(struct kms_search *search, struct kms_target *best, struct error *error);

bool kms_target_equal(const struct kms_target *a, const struct kms_target *b);

/* A property's value on an object, or NULL. Free it with drmModeFreeProperty. */
drmModePropertyRes *kms_find_property(int fd, uint32_t object, uint32_t type, const char *name,
                                      uint64_t *value);
