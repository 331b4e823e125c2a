#include "platform/input_devices.h"

#include <errno.h>
#include <fcntl.h>
#include <libinput.h>
#include <libudev.h>
#include <linux/input-event-codes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"

struct input_devices {
    struct input_listener listener;
    struct udev *udev;
    struct libinput *libinput;
    sd_event_source *source;
    bool has_panel;
    struct view view;
    double pointer_x, pointer_y; /* upright, the way that a hand moves a mouse */
};

/* libinput skips a device that will not open, and says nothing. */
static int open_device(const char *path, int flags, void *data)
{
    (void)data;
    int fd = open(path, flags | O_CLOEXEC);
    if (fd >= 0)
        return fd;
    int cause = errno;
    log_warning("cannot open %s: %s", path,
                cause == EACCES ? "permission denied; join the group input" : strerror(cause));
    return -cause;
}

static void close_device(int fd, void *data)
{
    (void)data;
    close(fd);
}

static void note_device(struct libinput_device *device, bool added)
{
    bool touch = libinput_device_has_capability(device, LIBINPUT_DEVICE_CAP_TOUCH);
    if (!touch && !libinput_device_has_capability(device, LIBINPUT_DEVICE_CAP_POINTER))
        return;
    float matrix[6];
    bool calibrated =
        added && libinput_device_config_calibration_get_default_matrix(device, matrix);
    log_info("%s %s: %s%s", touch ? "touchscreen" : "pointer", added ? "added" : "removed",
             libinput_device_get_name(device), calibrated ? ", with a calibration from udev" : "");
    if (added && libinput_device_config_tap_get_finger_count(device) > 0)
        libinput_device_config_tap_set_enabled(device, LIBINPUT_CONFIG_TAP_ENABLED);
}

/* libinput does not clamp, and faulty panels report points far off the screen. */
static struct point pixel_at(double x, double y)
{
    return (struct point){(int)floor(fmax(-1e6, fmin(x, 1e6))),
                          (int)floor(fmax(-1e6, fmin(y, 1e6)))};
}

static void take_touch(struct input_devices *devices, struct libinput_event *event,
                       enum input_kind kind)
{
    struct libinput_event_touch *touch = libinput_event_get_touch_event(event);
    /* The seat slot, unlike the slot, is unique across devices and set on single-touch panels. */
    struct input input = {.kind = kind,
                          .finger = libinput_event_touch_get_seat_slot(touch),
                          .time = (int64_t)libinput_event_touch_get_time_usec(touch)};
    if (kind == INPUT_DOWN || kind == INPUT_MOVE)
        input.at = pixel_at(
            libinput_event_touch_get_x_transformed(touch, (uint32_t)devices->view.area.width),
            libinput_event_touch_get_y_transformed(touch, (uint32_t)devices->view.area.height));
    devices->listener.input(devices->listener.data, &input);
}

static void take_pointer(struct input_devices *devices, struct libinput_event *event)
{
    struct libinput_event_pointer *pointer = libinput_event_get_pointer_event(event);
    struct input input = {.finger = FINGER_POINTER,
                          .time = (int64_t)libinput_event_pointer_get_time_usec(pointer)};
    enum libinput_event_type type = libinput_event_get_type(event);
    if (type == LIBINPUT_EVENT_POINTER_MOTION) {
        struct rect bounds = view_bounds(devices->view);
        double x = devices->pointer_x + libinput_event_pointer_get_dx(pointer);
        double y = devices->pointer_y + libinput_event_pointer_get_dy(pointer);
        devices->pointer_x = fmax(0, fmin(x, bounds.width - 1));
        devices->pointer_y = fmax(0, fmin(y, bounds.height - 1));
        input.kind = INPUT_HOVER;
    } else if (type == LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE) {
        /* Most likely a touch panel that calls itself a mouse, so it gets no arrow. */
        struct rect area = devices->view.area;
        struct point upright = view_upright_point(
            devices->view,
            pixel_at(
                libinput_event_pointer_get_absolute_x_transformed(pointer, (uint32_t)area.width),
                libinput_event_pointer_get_absolute_y_transformed(pointer, (uint32_t)area.height)));
        devices->pointer_x = upright.x;
        devices->pointer_y = upright.y;
        input.kind = INPUT_MOVE;
    } else if (libinput_event_pointer_get_button(pointer) == BTN_LEFT) {
        bool down =
            libinput_event_pointer_get_button_state(pointer) == LIBINPUT_BUTTON_STATE_PRESSED;
        input.kind = down ? INPUT_DOWN : INPUT_UP;
    } else {
        return;
    }
    input.at = view_place_point(devices->view, pixel_at(devices->pointer_x, devices->pointer_y));
    devices->listener.input(devices->listener.data, &input);
}

static void take_event(struct input_devices *devices, struct libinput_event *event)
{
    enum libinput_event_type type = libinput_event_get_type(event);
    if (type == LIBINPUT_EVENT_DEVICE_ADDED || type == LIBINPUT_EVENT_DEVICE_REMOVED)
        note_device(libinput_event_get_device(event), type == LIBINPUT_EVENT_DEVICE_ADDED);
    if (!devices->has_panel)
        return;
    switch (type) {
    case LIBINPUT_EVENT_TOUCH_DOWN:
        take_touch(devices, event, INPUT_DOWN);
        break;
    case LIBINPUT_EVENT_TOUCH_MOTION:
        take_touch(devices, event, INPUT_MOVE);
        break;
    case LIBINPUT_EVENT_TOUCH_UP:
        take_touch(devices, event, INPUT_UP);
        break;
    case LIBINPUT_EVENT_TOUCH_CANCEL:
        take_touch(devices, event, INPUT_CANCEL);
        break;
    case LIBINPUT_EVENT_POINTER_MOTION:
    case LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE:
    case LIBINPUT_EVENT_POINTER_BUTTON:
        take_pointer(devices, event);
        break;
    default:
        break;
    }
}

static void take_events(struct input_devices *devices)
{
    libinput_dispatch(devices->libinput);
    for (struct libinput_event *event; (event = libinput_get_event(devices->libinput));) {
        take_event(devices, event);
        libinput_event_destroy(event);
    }
}

static int on_readable(sd_event_source *source, int fd, uint32_t events, void *data)
{
    (void)source;
    (void)fd;
    (void)events;
    take_events(data);
    return 0;
}

static bool watch(struct input_devices *devices, sd_event *loop)
{
    static const struct libinput_interface interface = {open_device, close_device};
    devices->udev = udev_new();
    if (devices->udev)
        devices->libinput = libinput_udev_create_context(&interface, NULL, devices->udev);
    return devices->libinput && libinput_udev_assign_seat(devices->libinput, "seat0") == 0 &&
           sd_event_add_io(loop, &devices->source, libinput_get_fd(devices->libinput), EPOLLIN,
                           on_readable, devices) >= 0;
}

struct input_devices *input_devices_create(sd_event *loop, const struct input_listener *listener,
                                           struct error *error)
{
    struct input_devices *devices = calloc(1, sizeof *devices);
    if (!devices || !watch(devices, loop)) {
        error_set(error, "cannot watch udev for input devices: %m");
        input_devices_destroy(devices);
        return NULL;
    }
    devices->listener = *listener;
    /* The devices already there are queued, but do not make the descriptor readable. */
    take_events(devices);
    return devices;
}

void input_devices_destroy(struct input_devices *devices)
{
    if (!devices)
        return;
    sd_event_source_disable_unref(devices->source);
    libinput_unref(devices->libinput);
    udev_unref(devices->udev);
    free(devices);
}

void input_devices_set_panel(struct input_devices *devices, const struct panel *panel)
{
    devices->has_panel = panel != NULL;
    if (!panel)
        return;
    devices->view = panel_view(panel);
    struct point middle = rect_centre(view_bounds(devices->view));
    devices->pointer_x = middle.x;
    devices->pointer_y = middle.y;
}
