#include "platform/input_devices.h"

#include <errno.h>
#include <fcntl.h>
#include <libudev.h>
#include <linux/input-event-codes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "platform/input_reader.h"
#include "platform/throttle.h"

struct input_devices {
    struct input_listener listener;
    struct udev *udev;
    struct libinput *libinput;
    sd_event_source *source, *first_turn;
    struct input_reader reader;
    int pressers; /* devices that can press a control */
    bool presence_told, told_present;
    struct throttle device_log, library_log;
};

/* libinput skips a device that will not open, and says nothing. */
static int open_device(const char *path, int flags, void *data)
{
    struct input_devices *devices = data;
    int fd = open(path, flags | O_CLOEXEC);
    if (fd >= 0)
        return fd;
    int cause = errno;
    if (throttle_allows(&devices->device_log, "input devices"))
        log_warning("cannot open %s: %s", path,
                    cause == EACCES ? "permission denied; join the group input" : strerror(cause));
    return -cause;
}

static void close_device(int fd, void *data)
{
    (void)data;
    close(fd);
}

/* These messages are throttled, because a faulty panel can cause one with every report. */
__attribute__((format(printf, 3, 0))) static void
on_library_message(struct libinput *libinput, enum libinput_log_priority priority,
                   const char *format, va_list arguments)
{
    (void)priority;
    struct input_devices *devices = libinput_get_user_data(libinput);
    if (!throttle_allows(&devices->library_log, "libinput"))
        return;
    char line[512];
    vsnprintf(line, sizeof line, format, arguments);
    log_warning("libinput: %.*s", (int)strcspn(line, "\n"), line);
}

/* The remote-control input of an HDMI socket and a keyboard's wheel are pointers with no button. */
static bool can_click(struct libinput_device *device)
{
    return libinput_device_has_capability(device, LIBINPUT_DEVICE_CAP_POINTER) &&
           libinput_device_pointer_has_button(device, BTN_LEFT) > 0;
}

/* A power button counts as a keyboard too, but is not worth a line in the log. */
static bool can_type(struct libinput_device *device)
{
    return libinput_device_keyboard_has_key(device, KEY_ENTER) > 0 ||
           libinput_device_keyboard_has_key(device, KEY_PAGEDOWN) > 0;
}

static void note_device(struct input_devices *devices, struct libinput_device *device, bool added)
{
    bool touch = libinput_device_has_capability(device, LIBINPUT_DEVICE_CAP_TOUCH);
    bool presses = touch || can_click(device);
    if (presses)
        devices->pressers += added ? 1 : -1;
    if (presses && !added && devices->listener.unplugged)
        devices->listener.unplugged(devices->listener.data);
    if (added && libinput_device_config_tap_get_finger_count(device) > 0)
        libinput_device_config_tap_set_enabled(device, LIBINPUT_CONFIG_TAP_ENABLED);

    if (!(presses || can_type(device)) || !throttle_allows(&devices->device_log, "input devices"))
        return;
    float matrix[6];
    bool calibrated =
        added && libinput_device_config_calibration_get_default_matrix(device, matrix);
    const char *kind = touch ? "touchscreen" : presses ? "pointer" : "keyboard";
    log_info("%s %s: %s%s", kind, added ? "added" : "removed", libinput_device_get_name(device),
             calibrated ? ", with a calibration from udev" : "");
}

static void take_events(struct input_devices *devices)
{
    libinput_dispatch(devices->libinput);
    for (struct libinput_event *event; (event = libinput_get_event(devices->libinput));) {
        enum libinput_event_type type = libinput_event_get_type(event);
        if (type == LIBINPUT_EVENT_DEVICE_ADDED || type == LIBINPUT_EVENT_DEVICE_REMOVED)
            note_device(devices, libinput_event_get_device(event),
                        type == LIBINPUT_EVENT_DEVICE_ADDED);
        struct input input;
        if (input_reader_read(&devices->reader, event, &input))
            devices->listener.input(devices->listener.data, &input);
        libinput_event_destroy(event);
    }

    bool present = devices->pressers > 0;
    if (!devices->presence_told || present != devices->told_present) {
        devices->presence_told = true;
        devices->told_present = present;
        if (!present && throttle_allows(&devices->device_log, "input devices"))
            log_warning("waiting for a touchscreen or a mouse");
        devices->listener.presence(devices->listener.data, present);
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

/* The devices already there are queued, but do not make the descriptor readable. */
static int on_first_turn(sd_event_source *source, void *data)
{
    (void)source;
    take_events(data);
    return 0;
}

static bool watch(struct input_devices *devices, sd_event *loop)
{
    static const struct libinput_interface interface = {open_device, close_device};
    devices->udev = udev_new();
    if (devices->udev)
        devices->libinput = libinput_udev_create_context(&interface, devices, devices->udev);
    if (!devices->libinput)
        return false;
    libinput_log_set_handler(devices->libinput, on_library_message);
    return libinput_udev_assign_seat(devices->libinput, "seat0") == 0 &&
           sd_event_add_io(loop, &devices->source, libinput_get_fd(devices->libinput), EPOLLIN,
                           on_readable, devices) >= 0 &&
           sd_event_add_defer(loop, &devices->first_turn, on_first_turn, devices) >= 0;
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
    return devices;
}

void input_devices_destroy(struct input_devices *devices)
{
    if (!devices)
        return;
    sd_event_source_disable_unref(devices->first_turn);
    sd_event_source_disable_unref(devices->source);
    libinput_unref(devices->libinput);
    udev_unref(devices->udev);
    input_reader_finish(&devices->reader);
    free(devices);
}

void input_devices_set_panel(struct input_devices *devices, const struct panel *panel)
{
    input_reader_set_panel(&devices->reader, panel);
}
