/* Puts a screen's modes in the order in which they should be tried. */
#pragma once

#include <xf86drmMode.h>

#include "base/geometry.h"

enum { KMS_MODE_MAX = 8 };

struct kms_modes {
    int count;
    drmModeModeInfo all[KMS_MODE_MAX];
};

/* First comes the `wanted` size, unless that is zero, and then a mode from the kernel's video=.
 * The rest go by shape, smoothness and size. Modes larger than `most` are left out. */
struct kms_modes kms_modes_rank(const drmModeConnector *connector, struct size wanted,
                                struct size most);

/* A built-in panel has one mode, and its touch does not depend on the signal. */
bool kms_is_built_in(const drmModeConnector *connector);
