#include "platform/input_reader.h"

#include <linux/input-event-codes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/util.h"
#include "platform/keys.h"

/* This number lies beyond libinput's seat slots, which number the real fingers. */
enum { FINGER_OF_ABSOLUTE_POINTER = 1000 };
/* An echo is one touch that two devices report, this close in time and within 1/30 of the panel. */
static const int64_t echo_delay = 100 * MILLISECOND;
enum { ECHO_REACH_PARTS = 30 };

struct input_source {
    struct input_source *next;
    struct keys keys;
    bool absolute;           /* a pointer that has given a position, and not a movement */
    double share_x, share_y; /* the latest position, which is not sent again for a second tap */
    bool pressing;
    bool is_echo; /* this pointer has been seen to repeat a touchscreen */
};

static void add_source(struct input_reader *reader, struct libinput_device *device)
{
    struct input_source *source = calloc(1, sizeof *source);
    libinput_device_set_user_data(device, source);
    if (source) {
        source->next = reader->sources;
        reader->sources = source;
    }
}

static void remove_source(struct input_reader *reader, struct input_source *gone)
{
    struct input_source **link = &reader->sources;
    while (*link != gone)
        link = &(*link)->next;
    *link = gone->next;
    free(gone);
    /* The removed device may have been the touchscreen that a pointer was giving way to. */
    for (struct input_source *source = reader->sources; source; source = source->next)
        source->is_echo = false;
    memset(reader->landings, 0, sizeof reader->landings);
}

/* libinput does not clamp, and faulty panels report points far off the screen. */
static struct point pixel_at(double x, double y)
{
    return (struct point){(int)floor(fmax(-1e6, fmin(x, 1e6))),
                          (int)floor(fmax(-1e6, fmin(y, 1e6)))};
}

/* Notes a finger's landing, or returns false if another device has reported it. The kernel's times
 * are compared, since a whole tap from one device may be read before the other's begins. */
static bool land(struct input_reader *reader, struct input_source *source,
                 const struct input *input)
{
    int reach = max_int(reader->view.area.width, reader->view.area.height) / ECHO_REACH_PARTS;
    for (int i = 0; i < LANDING_MEMORY; i++) {
        const struct landing *other = &reader->landings[i];
        if (!other->source || other->source == source ||
            llabs(other->time - input->time) > echo_delay ||
            abs(other->at.x - input->at.x) > reach || abs(other->at.y - input->at.y) > reach)
            continue;
        /* From now on the touchscreen leads, since a pointer follows only one of its fingers. */
        if (source->absolute != other->source->absolute)
            (source->absolute ? source : other->source)->is_echo = true;
        return false;
    }
    reader->landings[reader->next_landing] = (struct landing){source, input->at, input->time};
    reader->next_landing = (reader->next_landing + 1) % LANDING_MEMORY;
    return true;
}

static bool read_touch(struct input_reader *reader, struct input_source *source,
                       struct libinput_event *event, enum input_kind kind, struct input *input)
{
    struct libinput_event_touch *touch = libinput_event_get_touch_event(event);
    /* The seat slot, unlike the slot, is unique across devices and set on single-touch panels. */
    *input = (struct input){.kind = kind,
                            .finger = libinput_event_touch_get_seat_slot(touch),
                            .time = (int64_t)libinput_event_touch_get_time_usec(touch)};
    if (kind == INPUT_DOWN || kind == INPUT_MOVE)
        input->at = pixel_at(
            libinput_event_touch_get_x_transformed(touch, (uint32_t)reader->view.area.width),
            libinput_event_touch_get_y_transformed(touch, (uint32_t)reader->view.area.height));
    return kind != INPUT_DOWN || land(reader, source, input);
}

/* An absolute pointer is most likely a touch panel, so it gets no arrow, and its taps are judged
 * as a finger's are. */
static struct input pointer_input(const struct input_reader *reader,
                                  const struct input_source *source,
                                  struct libinput_event_pointer *pointer, enum input_kind kind)
{
    struct input input = {.kind = kind,
                          .time = (int64_t)libinput_event_pointer_get_time_usec(pointer)};
    if (source->absolute) {
        input.finger = FINGER_OF_ABSOLUTE_POINTER;
        input.at = pixel_at(source->share_x * reader->view.area.width,
                            source->share_y * reader->view.area.height);
    } else {
        input.finger = FINGER_POINTER;
        input.at = view_place_point(reader->view, pixel_at(reader->mouse_x, reader->mouse_y));
    }
    return input;
}

static bool read_movement(struct input_reader *reader, struct input_source *source,
                          struct libinput_event *event, struct input *input)
{
    struct libinput_event_pointer *pointer = libinput_event_get_pointer_event(event);
    struct rect bounds = view_bounds(reader->view);
    double x = reader->mouse_x + libinput_event_pointer_get_dx(pointer);
    double y = reader->mouse_y + libinput_event_pointer_get_dy(pointer);
    reader->mouse_x = fmax(0, fmin(x, bounds.width - 1));
    reader->mouse_y = fmax(0, fmin(y, bounds.height - 1));
    reader->mouse_moved = true;
    source->absolute = false;
    *input = pointer_input(reader, source, pointer, INPUT_HOVER);
    return true;
}

static bool read_position(struct input_reader *reader, struct input_source *source,
                          struct libinput_event *event, struct input *input)
{
    struct libinput_event_pointer *pointer = libinput_event_get_pointer_event(event);
    source->absolute = true;
    source->share_x = libinput_event_pointer_get_absolute_x_transformed(pointer, 1);
    source->share_y = libinput_event_pointer_get_absolute_y_transformed(pointer, 1);
    *input = pointer_input(reader, source, pointer, INPUT_MOVE);
    return source->pressing;
}

static bool read_button(struct input_reader *reader, struct input_source *source,
                        struct libinput_event *event, struct input *input)
{
    struct libinput_event_pointer *pointer = libinput_event_get_pointer_event(event);
    if (libinput_event_pointer_get_button(pointer) != BTN_LEFT)
        return false;
    if (libinput_event_pointer_get_button_state(pointer) == LIBINPUT_BUTTON_STATE_PRESSED) {
        *input = pointer_input(reader, source, pointer, INPUT_DOWN);
        /* A mouse that has not moved has no arrow, and nobody can know what it would press. */
        source->pressing = source->absolute ? !source->is_echo && land(reader, source, input)
                                            : reader->mouse_moved;
        return source->pressing;
    }
    *input = pointer_input(reader, source, pointer, INPUT_UP);
    bool was_pressing = source->pressing;
    source->pressing = false;
    return was_pressing;
}

static bool read_key(struct input_source *source, struct libinput_event *event, struct input *input)
{
    struct libinput_event_keyboard *keyboard = libinput_event_get_keyboard_event(event);
    *input = (struct input){.kind = INPUT_KEY,
                            .time = (int64_t)libinput_event_keyboard_get_time_usec(keyboard)};
    bool down = libinput_event_keyboard_get_key_state(keyboard) == LIBINPUT_KEY_STATE_PRESSED;
    return keys_follow(&source->keys, libinput_event_keyboard_get_key(keyboard), down, &input->key);
}

static bool read_event(struct input_reader *reader, struct input_source *source,
                       struct libinput_event *event, struct input *input)
{
    switch (libinput_event_get_type(event)) {
    case LIBINPUT_EVENT_TOUCH_DOWN:
        return read_touch(reader, source, event, INPUT_DOWN, input);
    case LIBINPUT_EVENT_TOUCH_MOTION:
        return read_touch(reader, source, event, INPUT_MOVE, input);
    case LIBINPUT_EVENT_TOUCH_UP:
        return read_touch(reader, source, event, INPUT_UP, input);
    case LIBINPUT_EVENT_TOUCH_CANCEL:
        return read_touch(reader, source, event, INPUT_CANCEL, input);
    case LIBINPUT_EVENT_POINTER_MOTION:
        return read_movement(reader, source, event, input);
    case LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE:
        return read_position(reader, source, event, input);
    case LIBINPUT_EVENT_POINTER_BUTTON:
        return read_button(reader, source, event, input);
    case LIBINPUT_EVENT_KEYBOARD_KEY:
        return read_key(source, event, input);
    case LIBINPUT_EVENT_DEVICE_REMOVED:
        remove_source(reader, source);
        return false;
    default:
        return false;
    }
}

bool input_reader_read(struct input_reader *reader, struct libinput_event *event,
                       struct input *input)
{
    struct libinput_device *device = libinput_event_get_device(event);
    if (libinput_event_get_type(event) == LIBINPUT_EVENT_DEVICE_ADDED)
        add_source(reader, device);
    struct input_source *source = libinput_device_get_user_data(device);
    /* Events are read even without a panel, to keep track of Shift and of the pointers. */
    return source && read_event(reader, source, event, input) && reader->has_panel;
}

void input_reader_set_panel(struct input_reader *reader, const struct panel *panel)
{
    reader->has_panel = panel != NULL;
    if (!panel)
        return;
    reader->view = panel_view(panel);
    struct point middle = rect_centre(view_bounds(reader->view));
    reader->mouse_x = middle.x;
    reader->mouse_y = middle.y;
    reader->mouse_moved = false;
}

void input_reader_finish(struct input_reader *reader)
{
    while (reader->sources)
        remove_source(reader, reader->sources);
}
