/* Lists what udev knows of the screens and input devices. It opens none of them, so it can run
 * beside the game. */
#pragma once

#include "base/phrase.h"

enum device_kind {
    DEVICE_CARD,
    DEVICE_CONNECTOR,
    DEVICE_BACKLIGHT,
    DEVICE_TOUCHSCREEN,
    DEVICE_POINTER,
    DEVICE_KEYBOARD
};

struct finding {
    enum device_kind kind;
    struct phrase description;
    struct phrase node; /* the file that the game must be able to write, or empty */
};

/* Returns how many findings it has written, which is 0 where there is no udev. */
int survey_devices(struct finding *findings, int capacity);
