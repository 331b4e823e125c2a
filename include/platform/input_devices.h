/* Every touchscreen, pointer and keyboard on the first seat, through libinput, as they are plugged
 * in and out. */
#pragma once

#include <systemd/sd-event.h>

#include "base/input.h"
#include "base/panel.h"

struct input_devices;

/* Called from the loop, and never from within input_devices_create. */
struct input_listener {
    void *data;
    /* A finger may move and lift without having landed, which means nothing. */
    void (*input)(void *data, const struct input *input);
    /* Whether there is a touchscreen, or a pointer with a button: at the start, and whenever that
     * changes. It comes with or without a panel. */
    void (*presence)(void *data, bool present);
};

/* Succeeds with no device at all. */
struct input_devices *input_devices_create(sd_event *loop, const struct input_listener *listener,
                                           struct error *error);
void input_devices_destroy(struct input_devices *devices);

/* The panel that positions are given on. Without one, which is NULL, all input is dropped. */
void input_devices_set_panel(struct input_devices *devices, const struct panel *panel);
