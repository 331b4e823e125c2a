/* Finds the card, connector and mode to show the game on. A card's number means nothing: on a Pi
 * the order changes from boot to boot, and one of the cards has no outputs. */
#pragma once

#include "base/error.h"
#include "base/panel.h"
#include "base/phrase.h"
#include "platform/kms_modes.h"

/* A screen of a higher rank wins. */
enum kms_rank { KMS_NO_SCREEN, KMS_FIRMWARE, KMS_SOCKET, KMS_BUILT_IN };

struct kms_target {
    int fd; /* open, and the card's DRM master */
    struct phrase card, connector_name;
    uint32_t connector, crtc;
    struct kms_modes modes; /* at least one */
    drmModeModeInfo mode;   /* the first of them, until kms_target_use_mode picks another */
    struct panel_report report;
    enum kms_rank rank;
};

enum { KMS_REFUSAL_MAX = 4 };

/* A search lasts for as many calls of kms_probe as it takes to find a screen that works. */
struct kms_search {
    /* `held` is the target in use, or NULL. It wins a tie. Its card is probed through its own
     * descriptor, which the best target may then share. */
    const struct kms_target *held;
    struct size wanted; /* the `mode` setting, or zero */
    /* These screens would not light, and are skipped. */
    int refusal_count;
    struct kms_target refusals[KMS_REFUSAL_MAX];

    /* Each call sets the rest. */
    bool held_is_there;
    /* This is the best screen on the cards that other programs hold, in the mode that it shows. Its
     * rank is KMS_NO_SCREEN if there is none, and its descriptor is of no use. */
    struct kms_target busy;
};

/* Tries every card. The caller must close the descriptor in *best, unless it is that of `held`. On
 * failure, the error gives each card's reason. */
bool kms_probe(struct kms_search *search, struct kms_target *best, struct error *error);

void kms_target_use_mode(struct kms_target *target, const drmModeModeInfo *mode);
/* It does not matter which of their modes the two use. */
bool kms_target_equal(const struct kms_target *a, const struct kms_target *b);

/* Finds an object's property and its value, or returns NULL. Free it with drmModeFreeProperty. */
drmModePropertyRes *kms_find_property(int fd, uint32_t object, uint32_t type, const char *name,
                                      uint64_t *value);
