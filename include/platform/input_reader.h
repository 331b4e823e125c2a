/* Turns libinput's events into the game's inputs. A panel that calls itself a mouse becomes a
 * finger, and a panel that shows up as two devices lands each finger once. */
#pragma once

#include <libinput.h>

#include "base/input.h"
#include "base/panel.h"

enum { LANDING_MEMORY = 16 };

struct input_source;

struct landing {
    struct input_source *source; /* NULL in an unused entry */
    struct point at;
    int64_t time;
};

/* A zeroed reader has no panel. */
struct input_reader {
    bool has_panel;
    struct view view;
    bool mouse_moved;
    double mouse_x, mouse_y;      /* upright, the way that a hand moves a mouse */
    struct input_source *sources; /* a list, with one for each device */
    struct landing landings[LANDING_MEMORY];
    int next_landing;
};

void input_reader_finish(struct input_reader *reader);

/* While the panel is NULL, no event gives an input. */
void input_reader_set_panel(struct input_reader *reader, const struct panel *panel);

/* The caller must pass in every event. Returns true when the event gives an input. */
bool input_reader_read(struct input_reader *reader, struct libinput_event *event,
                       struct input *input);
