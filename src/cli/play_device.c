/* The appliance's one loop. It sleeps until an input, a flip, a hot-plug or a timer wakes it. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <systemd/sd-daemon.h>

#include "base/log.h"
#include "cli/latency.h"
#include "cli/play_loops.h"
#include "platform/backlight.h"
#include "platform/console.h"
#include "platform/display.h"
#include "platform/input_devices.h"
#include "platform/speaker.h"
#include "platform/throttle.h"
#include "platform/timer.h"

struct device {
    struct stage *stage;
    struct error *error;
    bool is_service, verbose;
    sd_event *loop;
    sd_event_source *frame_timer, *no_touch_timer, *worker_event, *speaker_event;
    struct speaker *speaker;
    struct display *display;
    struct input_devices *inputs;
    int64_t next_allowed; /* the earliest time for another frame */
    int64_t started;
    enum wakefulness wakefulness;
    bool is_signal_cut;
    bool touch_needs_signal; /* the touchscreen has gone while the signal was cut */
    enum turn turn;          /* the rotation that the input devices were last given */
    struct throttle screen_log, speaker_log;
    struct latency latency;
};

static const float dimmed_share = 0.3F;
/* At boot the picture may be there before USB has found the touchscreen. */
static const int64_t touch_patience = 5 * SECOND;

/* While the screen is off the app is still described, since that is when it decides to wake. */
static bool can_take_frame(const struct device *device)
{
    return device->is_signal_cut || display_is_ready(device->display);
}

/* This follows whatever may have changed the app, so the app's cues go out here too. */
static void schedule_frame(void *data)
{
    struct device *device = data;
    speaker_play(device->speaker, app_cues(device->stage->app));
    timer_set(device->frame_timer,
              can_take_frame(device)
                  ? clock_later(app_next_change(device->stage->app), device->next_allowed)
                  : NEVER);
}

static void on_display_ready(void *data)
{
    struct device *device = data;
    latency_note_flip(&device->latency, display_shown_at(device->display));
    schedule_frame(device);
}

static void set_backlight(const struct device *device)
{
    bool shows_black = device->wakefulness == ASLEEP && !device->is_signal_cut;
    backlight_set(device->wakefulness == AWAKE ? 1 : shows_black ? 0 : dimmed_share);
}

/* Many HDMI screens turn their touch off with the signal, and nothing could then wake them. */
static bool may_cut_signal(const struct device *device)
{
    int sleep = app_settings(device->stage->app)->sleep;
    return !device->touch_needs_signal &&
           (sleep == SLEEP_POWER || (sleep == SLEEP_AUTO && display_is_built_in(device->display)));
}

static void follow_app(struct device *device)
{
    struct app *app = device->stage->app;
    if (device->turn != app_panel(app)->turn) {
        device->turn = app_panel(app)->turn;
        input_devices_set_panel(device->inputs, app_panel(app));
    }
    if (device->wakefulness != app_wakefulness(app)) {
        device->wakefulness = app_wakefulness(app);
        device->is_signal_cut = device->wakefulness == ASLEEP && may_cut_signal(device);
        set_backlight(device);
        display_set_power(device->display, !device->is_signal_cut);
        app_make_stale(app); /* what the app described while the screen was off was not drawn */
    }
}

static int on_frame_due(sd_event_source *source, uint64_t time, void *data)
{
    (void)source;
    (void)time;
    struct device *device = data;
    if (!can_take_frame(device))
        return 0;
    if (device->is_signal_cut) {
        app_describe(device->stage->app, clock_now());
        follow_app(device);
        schedule_frame(device);
        return 0;
    }
    /* Where flips finish at once, the clock must set the pace. Allowing a frame half a period early
     * means that the clock never delays a screen whose flips do wait for the refresh. */
    int64_t now = clock_now();
    int64_t period = display_period(device->display);
    device->next_allowed = clock_later(device->next_allowed + period, now + period / 2);

    bool shown =
        display_show(device->display, stage_draw(device->stage, now), &device->stage->damage);
    latency_note_frame(&device->latency, now, clock_now(), shown);
    if (display_is_ready(device->display)) /* the frame was shown without a flip */
        latency_note_flip(&device->latency, display_shown_at(device->display));
    follow_app(device);
    schedule_frame(device);
    return 0;
}

static void on_input(void *data, const struct input *input)
{
    struct device *device = data;
    app_input(device->stage->app, input);
    /* Pacing is only for motion. A touch must not wait because a sliding finger just drew a
     * frame. */
    if (input->kind != INPUT_MOVE && input->kind != INPUT_HOVER) {
        device->next_allowed = LONG_AGO;
        if (device->verbose)
            latency_note_touch(&device->latency, input->time);
    }
    schedule_frame(device);
}

static int on_worker_event(sd_event_source *source, int descriptor, uint32_t events, void *data)
{
    (void)source;
    (void)descriptor;
    (void)events;
    struct device *device = data;
    app_collect(device->stage->app, clock_now());
    schedule_frame(device);
    return 0;
}

static int on_speaker_event(sd_event_source *source, int descriptor, uint32_t events, void *data)
{
    (void)source;
    (void)descriptor;
    (void)events;
    struct device *device = data;
    bool is_there = speaker_is_there(device->speaker);
    if (throttle_allows(&device->speaker_log, "sound"))
        log_info("%s", is_there ? "a sound card is there" : "the sound card has gone");
    app_set_has_speaker(device->stage->app, is_there);
    schedule_frame(device);
    return 0;
}

static int on_touch_missing(sd_event_source *source, uint64_t time, void *data)
{
    (void)source;
    (void)time;
    struct device *device = data;
    app_set_has_touch(device->stage->app, false);
    schedule_frame(device);
    return 0;
}

/* A sleeping screen may now have nothing left that could wake it. */
static void on_unplugged(void *data)
{
    struct device *device = data;
    if (device->is_signal_cut) {
        log_warning("touch went off with the screen, which will show black from now on");
        device->touch_needs_signal = true;
    }
    if (device->wakefulness == ASLEEP)
        app_wake(device->stage->app);
    schedule_frame(device);
}

static void on_presence(void *data, bool present)
{
    struct device *device = data;
    timer_set(device->no_touch_timer, present ? NEVER : device->started + touch_patience);
    if (present)
        app_set_has_touch(device->stage->app, true);
    schedule_frame(device);
}

static void on_screen_found(void *data, const struct panel_report *report, const char *name)
{
    struct device *device = data;
    if (!stage_set_screen(device->stage, report, device->error)) {
        sd_event_exit(device->loop, EXIT_FAILURE);
        return;
    }
    const struct panel *panel = app_panel(device->stage->app);
    device->turn = panel->turn;
    struct phrase status = phrase_of("playing on %s: %dx%d, turned by %d, %.1f pixels a millimetre",
                                     name, panel->pixels.width, panel->pixels.height,
                                     90 * (int)panel->turn, (double)panel->pixels_per_mm);
    if (throttle_allows(&device->screen_log, "screens"))
        log_info("%s", status.text);
    sd_notifyf(0, "STATUS=%s", status.text);
    if (!device->is_service)
        console_take(false);
    /* The backlight is set now, since it may appear as late as its panel does. */
    set_backlight(device);
    input_devices_set_panel(device->inputs, panel);
    schedule_frame(device);
}

static void on_screen_missing(void *data, const char *reason)
{
    struct device *device = data;
    if (!device->is_service) /* whoever started the game by hand should see why */
        console_give_back();
    if (throttle_allows(&device->screen_log, "screens"))
        log_warning("waiting for a display: %s%s", reason,
                    getenv("DISPLAY") || getenv("WAYLAND_DISPLAY") ? " (on a desktop, use --window)"
                                                                   : "");
    sd_notifyf(0, "STATUS=waiting for a display: %s", reason);
    input_devices_set_panel(device->inputs, NULL);
    device->latency = (struct latency){0};
}

static int start_loop(struct device *device)
{
    static const int stops[] = {SIGTERM, SIGINT, SIGHUP};
    sigset_t blocked;
    sigemptyset(&blocked);
    int result = sd_event_default(&device->loop);
    for (int i = 0; i < LENGTH(stops) && result >= 0; i++) {
        /* sd-event reads only blocked signals, and with no handler it ends the loop with 0. */
        sigaddset(&blocked, stops[i]);
        sigprocmask(SIG_BLOCK, &blocked, NULL);
        result = sd_event_add_signal(device->loop, NULL, stops[i], NULL, NULL);
    }
    if (result >= 0)
        result = sd_event_set_watchdog(device->loop, true);
    if (result >= 0)
        result = sd_event_add_io(device->loop, &device->worker_event,
                                 worker_descriptor(app_worker(device->stage->app)), EPOLLIN,
                                 on_worker_event, device);
    if (result >= 0)
        result =
            sd_event_add_io(device->loop, &device->speaker_event,
                            speaker_descriptor(device->speaker), EPOLLIN, on_speaker_event, device);
    if (result >= 0)
        result = timer_add(device->loop, &device->no_touch_timer, on_touch_missing, device);
    if (result >= 0)
        result = timer_add(device->loop, &device->frame_timer, on_frame_due, device);
    /* The frame timer runs last, so that a frame shows every input that has already come. */
    return result < 0 ? result
                      : sd_event_source_set_priority(device->frame_timer, SD_EVENT_PRIORITY_IDLE);
}

static bool run(struct device *device)
{
    device->speaker = speaker_create(false, device->error);
    if (!device->speaker)
        return false;
    int result = start_loop(device);
    if (result < 0)
        return error_set(device->error, "cannot start the main loop: %s", strerror(-result));
    const struct settings *settings = app_settings(device->stage->app);
    device->display = display_create(
        device->loop,
        &(struct display_listener){device, on_screen_found, on_screen_missing, on_display_ready},
        (struct size){settings->mode_width, settings->mode_height}, device->error);
    if (device->display)
        device->inputs = input_devices_create(
            device->loop, &(struct input_listener){device, on_input, on_presence, on_unplugged},
            device->error);
    if (!device->inputs)
        return false;

    /* The service is ready even without a screen, or waiting for one would count as a failed
     * start. */
    sd_notify(0, "READY=1");
    result = sd_event_loop(device->loop);
    if (result < 0)
        error_set(device->error, "the main loop failed: %s", strerror(-result));
    return result == 0;
}

bool play_on_device(struct stage *stage, bool verbose, struct error *error)
{
    struct device device = {.stage = stage,
                            .error = error,
                            .verbose = verbose,
                            .started = clock_now(),
                            .is_service = getenv("NOTIFY_SOCKET") != NULL};
    if (device.is_service)
        console_take(true);
    bool played = run(&device);
    /* systemd saves the level at shutdown, and the next boot would start out dim. */
    if (stage->renderer)
        backlight_set(1);
    input_devices_destroy(device.inputs);
    display_destroy(device.display);
    console_give_back();
    sd_event_source_disable_unref(device.frame_timer);
    sd_event_source_disable_unref(device.no_touch_timer);
    sd_event_source_disable_unref(device.worker_event);
    sd_event_source_disable_unref(device.speaker_event);
    speaker_destroy(device.speaker);
    sd_event_unref(device.loop);
    return played;
}
