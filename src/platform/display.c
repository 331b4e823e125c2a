#include "platform/display.h"

#include <libudev.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/log.h"
#include "platform/kms_output.h"
#include "platform/throttle.h"
#include "platform/timer.h"

/* Nothing announces that another program has let go of a card, so the cards are polled. */
static const int64_t retry_delay = 2 * SECOND;
/* Hot-plug events come in bursts. */
static const int64_t settle_delay = 100 * MILLISECOND;
/* The slowest panels take a third of a second for a frame. */
static const int64_t flip_timeout = SECOND;
/* A screen that seems unplugged keeps its signal for this long. A monitor that is waking may need
 * the signal for many seconds before it answers. */
static const int64_t drop_patience = 2 * SECOND;
static const int64_t waking_patience = 15 * SECOND;

struct display {
    struct display_listener listener;
    sd_event *loop;
    struct udev *udev;
    struct udev_monitor *monitor;
    sd_event_source *hotplugs, *probe_timer, *flip_timer;
    sd_event_source *card_events; /* set exactly while there is an output */
    struct kms_output output;
    struct error reason_given;
    struct throttle fault_log;
    struct size wanted;
    int64_t probe_due;
    int64_t dropped_at; /* since when the screen in use has seemed unplugged, or NEVER */
    int64_t woken_at;
    bool is_waking;
    bool was_refused; /* every mode, at the last try */
    bool plugged;     /* udev has sent an event since the last probe */
    bool off;
};

/* A probe is never postponed, or a stream of hot-plugs would put it off for good. */
static void probe_within(struct display *display, int64_t delay)
{
    display->probe_due = clock_earlier(display->probe_due, clock_now() + delay);
    timer_set(display->probe_timer, display->probe_due);
}

/* Leaves the descriptor open if it is `kept_fd`. */
static void drop_output(struct display *display, int kept_fd)
{
    if (!display->card_events)
        return;
    int fd = display->output.target.fd;
    display->dropped_at = NEVER;
    display->card_events = sd_event_source_disable_unref(display->card_events);
    timer_set(display->flip_timer, NEVER);
    kms_output_finish(&display->output);
    if (fd != kept_fd)
        close(fd);
}

static void lose_output(struct display *display, const struct error *reason)
{
    drop_output(display, -1);
    probe_within(display, retry_delay);
    if (strcmp(reason->text, display->reason_given.text) != 0) {
        display->reason_given = *reason;
        display->listener.missing(display->listener.data, reason->text);
    }
}

static bool try_relight(struct display *display, struct error *error)
{
    timer_set(display->flip_timer, NEVER);
    if (!kms_output_relight(&display->output, error))
        return false;
    display->listener.ready(display->listener.data);
    return true;
}

static void relight(struct display *display)
{
    struct error error;
    if (!try_relight(display, &error))
        lose_output(display, &error);
}

static int on_card_event(sd_event_source *source, int fd, uint32_t events, void *data)
{
    (void)source;
    (void)fd;
    struct display *display = data;
    if (events & (EPOLLERR | EPOLLHUP)) {
        lose_output(display, &(struct error){"the graphics card has gone"});
        return 0;
    }
    kms_output_read_events(&display->output);
    if (display_is_ready(display)) {
        timer_set(display->flip_timer, NEVER);
        display->listener.ready(display->listener.data);
    }
    return 0;
}

static int on_flip_overdue(sd_event_source *source, uint64_t time, void *data)
{
    (void)source;
    (void)time;
    struct display *display = data;
    if (throttle_allows(&display->fault_log, "the display"))
        log_warning("a page flip did not finish; setting the mode again");
    relight(display);
    return 0;
}

/* Lights the screen with a black picture, so that only a mode that works is announced. The error
 * is that of the first mode. */
static bool light_in_any_mode(struct display *display, struct kms_target target,
                              struct error *error)
{
    /* Making buffers for every mode is too much work for each retry. */
    int count = display->was_refused && !display->plugged ? 1 : target.modes.count;
    for (int i = 0; i < count; i++) {
        struct error refusal;
        kms_target_use_mode(&target, &target.modes.all[i]);
        if (kms_output_init(&display->output, &target, &refusal) &&
            kms_output_relight(&display->output, &refusal)) {
            if (i > 0 && throttle_allows(&display->fault_log, "the display"))
                log_warning("%s; using another mode", error->text);
            return true;
        }
        kms_output_finish(&display->output);
        if (i == 0)
            *error = refusal;
    }
    return false;
}

static bool take_output(struct display *display, const struct kms_target *target,
                        struct error *error)
{
    drop_output(display, target->fd);
    if (light_in_any_mode(display, *target, error)) {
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

static void announce(struct display *display)
{
    struct kms_target target = display->output.target;
    if (display->off)
        kms_output_darken(&display->output);
    display->reason_given.text[0] = '\0';
    display->was_refused = false;
    struct phrase name = phrase_of("%s of %s", target.connector_name.text, target.card.text);
    display->listener.found(display->listener.data, &target.report, name.text);
}

/* Returns true while the screen in use is missing but may well come back, and no better is there.
 */
static bool waits_out_drop(struct display *display, const struct kms_search *search,
                           const struct kms_target *best)
{
    if (!search->held || search->held_is_there || best->rank > search->held->rank) {
        display->dropped_at = NEVER;
        return false;
    }
    int64_t now = clock_now();
    display->dropped_at = clock_earlier(display->dropped_at, now);
    int64_t left =
        clock_later(display->dropped_at + drop_patience, display->woken_at + waking_patience) - now;
    if (left <= 0)
        return false;
    if (best->fd >= 0 && best->fd != search->held->fd)
        close(best->fd);
    probe_within(display, clock_earlier(left, retry_delay));
    if (!display->output.lit)
        relight(display);
    return true;
}

/* Settles on the best screen that will light. */
static void choose_output(struct display *display, struct kms_search *search)
{
    struct error reason;
    struct error refusal;
    while (search->refusal_count < KMS_REFUSAL_MAX) {
        search->held = display->card_events ? &display->output.target : NULL;
        struct kms_target best;
        bool is_found = kms_probe(search, &best, &reason);
        if (waits_out_drop(display, search, &best))
            return;
        if (!is_found)
            break;
        /* A screen back from standby may need its link trained again. If it refuses the mode that
         * it had, its other modes are tried below. */
        bool is_untouched = !display->plugged && display->output.lit;
        if (search->held && kms_target_equal(search->held, &best) &&
            (is_untouched || try_relight(display, &refusal)))
            return;
        if (take_output(display, &best, &refusal)) {
            if (search->refusal_count > 0 && throttle_allows(&display->fault_log, "the display"))
                log_warning("%s; using another screen", refusal.text);
            announce(display);
            return;
        }
        search->refusals[search->refusal_count++] = best;
    }
    display->was_refused = search->refusal_count > 0;
    lose_output(display, display->was_refused ? &refusal : &reason);
}

static int on_probe_due(sd_event_source *source, uint64_t time, void *data)
{
    (void)source;
    (void)time;
    struct display *display = data;
    display->probe_due = NEVER;
    /* A monitor in standby may seem unplugged. If it were dropped, the console would wake it. */
    if (display->off && display->card_events)
        return 0;
    bool was_waking = display->is_waking;
    display->is_waking = false;
    /* A sleeping monitor answers only once it has a signal, and probing it is slow. */
    if (was_waking && display->card_events) {
        relight(display);
        probe_within(display, SECOND);
        return 0;
    }
    struct kms_search search = {.wanted = display->wanted};
    choose_output(display, &search);
    display->plugged = false;
    if (search.busy.rank > display->output.target.rank)
        probe_within(display, retry_delay);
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
    display->plugged = true;
    probe_within(display, settle_delay);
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
                               struct size wanted, struct error *error)
{
    struct display *display = calloc(1, sizeof *display);
    if (display) {
        display->listener = *listener;
        display->loop = loop;
        display->wanted = wanted;
        display->probe_due = display->dropped_at = NEVER;
        display->woken_at = LONG_AGO;
    }
    if (!display || !watch(display)) {
        error_set(error, "cannot watch udev for displays: %m");
        display_destroy(display);
        return NULL;
    }
    probe_within(display, 0);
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

void display_set_power(struct display *display, bool on)
{
    if (display->off == !on)
        return;
    display->off = !on;
    if (on) {
        display->is_waking = true;
        display->woken_at = clock_now();
        probe_within(display, 0);
    } else if (display->card_events) {
        timer_set(display->flip_timer, NEVER);
        kms_output_darken(&display->output);
    }
}

bool display_is_built_in(const struct display *display)
{
    return display->output.target.rank == KMS_BUILT_IN;
}

bool display_is_ready(const struct display *display)
{
    return display->output.lit && !display->output.flipping;
}

bool display_show(struct display *display, const struct surface *shadow, pixman_region32_t *damage)
{
    if (!scanout_prepare(&display->output.scanout, shadow, damage))
        return false;
    struct error error; /* the probe tries once more, and gives the reason if that fails */
    if (!kms_output_show(&display->output, &error))
        probe_within(display, 0);
    else if (display->output.flipping)
        timer_set(display->flip_timer, clock_now() + flip_timeout);
    return true;
}

int64_t display_shown_at(const struct display *display)
{
    return display->output.shown_at;
}

int64_t display_period(const struct display *display)
{
    /* Panels on SPI say 0 Hz, or a rate that means nothing. */
    uint32_t hertz = display->output.target.mode.vrefresh;
    return SECOND / (hertz >= 20 && hertz <= 240 ? hertz : 60);
}
