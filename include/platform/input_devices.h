/* Follows every touchscreen, pointer and keyboard on the first seat, through libinput, as they are
 * plugged in and out. */
#pragma once

#include <systemd/sd-event.h>

#include "base/error.h"
#include "base/input.h"
#include "base/panel.h"

struct input_devices;

/* These callbacks run from the event loop, and never from within input_devices_create. */
struct input_listener {
    void *data;
    /* A finger may move and lift without having landed. The listener should ignore that. */
    void (*input)(void *data, const struct input *input);
    /* Says whether there is a touchscreen, or a pointer with a button. It is called at the start
     * and on each change, with or without a panel. */
    void (*presence)(void *data, bool present);
    /* One of those has gone, whether or not another is left. This callback may be NULL. */
    void (*unplugged)(void *data);
};

/* Succeeds even if no device is plugged in. */
struct input_devices *input_devices_create(sd_event *loop, const struct input_listener *listener,
                                           struct error *error);
void input_devices_destroy(struct input_devices *devices);

/* Sets the panel on which positions are given. While the panel is NULL, all input is dropped. */
void input_devices_set_panel(struct input_devices *devices, const struct panel *panel);
