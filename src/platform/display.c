#include "platform/display.h"

#include <libudev.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "platform/kms_output.h"
#include "platform/timer.h"

/* Nothing announces that another program has let go of a card, so waiting means asking again. */
static const int64_t retry_delay = 2 * SECOND;
/* Hot-plug events come in bursts. */
static const int64_t settle_delay = 100 * MILLISECOND;
/* The slowest panels take a third of a second for a frame. */
static const int64_t flip_patience = SECOND;

struct display {
    struct display_listener listener;
    sd_event *loop;
    struct udev *udev;
    struct udev_monitor *monitor;
    sd_event_source *hotplugs, *probe_timer, *flip_timer;
    sd_event_source *card_events; /* set exactly while there is an output */
    struct kms_output output;
    struct error reason_given;
    struct error failure; /* of display_show, for the loop to report */
};

/* Leaves the descriptor open if it is `kept_fd`. */
static void drop_output(struct display *display, int kept_fd)
{
    if (!display->card_events)
        return;
    int fd = display->output.target.fd;
    display->card_events = sd_event_source_disable_unref(display->card_events);
    timer_set(display->flip_timer, NEVER);
    kms_output_finish(&display->output);
    if (fd != kept_fd)
        close(fd);
}

static void go_dark(struct display *display, const struct error *reason)
{
    drop_output(display, -1);
    timer_set(display->probe_timer, clock_now() + retry_delay);
    if (strcmp(reason->text, display->reason_given.text) != 0) {
        display->reason_given = *reason;
        display->listener.missing(display->listener.data, reason->text);
    }
}

static void relight(struct display *display)
{
    struct error error;
    timer_set(display->flip_timer, NEVER);
    if (kms_output_relight(&display->output, &error))
        display->listener.ready(display->listener.data);
    else
        go_dark(display, &error);
}

static int on_card_event(sd_event_source *source, int fd, uint32_t events, void *data)
{
    (void)source;
    (void)fd;
    struct display *display = data;
    if (events & (EPOLLERR | EPOLLHUP)) {
        go_dark(display, &(struct error){"the graphics card has gone"});
        return 0;
    }
    kms_output_read_events(&display->output);
    if (!display->output.flipping) {
        timer_set(display->flip_timer, NEVER);
        display->listener.ready(display->listener.data);
    }
    return 0;
}

static int on_flip_overdue(sd_event_source *source, uint64_t time, void *data)
{
    (void)source;
    (void)time;
    relight(data);
    return 0;
}

/* Lights the screen, black for now, so that only one that really works is announced. */
static bool take_output(struct display *display, const struct kms_target *target,
                        struct error *error)
{
    drop_output(display, target->fd);
    if (kms_output_init(&display->output, target, error) &&
        kms_output_relight(&display->output, error)) {
        int result = sd_event_add_io(display->loop, &display->card_events, target->fd, EPOLLIN,
                                     on_card_event, display);
        if (result >= 0)
            return true;
        error_set(error, "%s: cannot wait for its events: %s", target->card.text,
                  strerror(-result));
    }
    kms_output_finish(&display->output);
    close(target->fd);
    return false;
}

static int on_probe_due(sd_event_source *source, uint64_t time, void *data)
{
    (void)source;
    (void)time;
    struct display *display = data;
    const struct kms_target *held = display->card_events ? &display->output.target : NULL;
    struct kms_target best;
    struct error error = display->failure;
    display->failure.text[0] = '\0';

    if (error.text[0] || !kms_probe(held, &best, &error)) {
        go_dark(display, &error);
    } else if (held && kms_target_equal(held, &best)) {
        relight(display); /* a screen back from standby may need its link trained again */
    } else if (take_output(display, &best, &error)) {
        display->reason_given.text[0] = '\0';
        struct phrase name = phrase_of("%s of %s", best.connector_name.text, best.card.text);
        display->listener.found(display->listener.data, &best.report, name.text);
    } else {
        go_dark(display, &error);
    }
    return 0;
}

static int on_hotplug(sd_event_source *source, int fd, uint32_t events, void *data)
{
    (void)source;
    (void)fd;
    (void)events;
    struct display *display = data;
    for (struct udev_device *device; (device = udev_monitor_receive_device(display->monitor));)
        udev_device_unref(device);
    timer_set(display->probe_timer, clock_now() + settle_delay);
    return 0;
}

static bool watch(struct display *display)
{
    display->udev = udev_new();
    display->monitor = display->udev ? udev_monitor_new_from_netlink(display->udev, "udev") : NULL;
    return display->monitor &&
           udev_monitor_filter_add_match_subsystem_devtype(display->monitor, "drm", NULL) >= 0 &&
           udev_monitor_enable_receiving(display->monitor) >= 0 &&
           sd_event_add_io(display->loop, &display->hotplugs, udev_monitor_get_fd(display->monitor),
                           EPOLLIN, on_hotplug, display) >= 0 &&
           timer_add(display->loop, &display->probe_timer, on_probe_due, display) >= 0 &&
           timer_add(display->loop, &display->flip_timer, on_flip_overdue, display) >= 0;
}

struct display *display_create(sd_event *loop, const struct display_listener *listener,
                               struct error *error)
{
    struct display *display = calloc(1, sizeof *display);
    if (display) {
        display->listener = *listener;
        display->loop = loop;
    }
    if (!display || !watch(display)) {
        error_set(error, "cannot watch udev for displays: %m");
        display_destroy(display);
        return NULL;
    }
    timer_set(display->probe_timer, LONG_AGO);
    return display;
}

void display_destroy(struct display *display)
{
    if (!display)
        return;
    drop_output(display, -1);
    sd_event_source_disable_unref(display->flip_timer);
    sd_event_source_disable_unref(display->probe_timer);
    sd_event_source_disable_unref(display->hotplugs);
    udev_monitor_unref(display->monitor);
    udev_unref(display->udev);
    free(display);
}

bool display_is_ready(const struct display *display)
{
    return display->output.lit && !display->output.flipping;
}

void display_show(struct display *display, const struct surface *shadow, pixman_region32_t *damage)
{
    if (!scanout_prepare(&display->output.scanout, shadow, damage))
        return;
    if (!kms_output_show(&display->output, &display->failure))
        timer_set(display->probe_timer, LONG_AGO);
    else if (display->output.flipping)
        timer_set(display->flip_timer, clock_now() + flip_patience);
}

int64_t display_period(const struct display *display)
{
    return kms_output_period(&display->output);
}
