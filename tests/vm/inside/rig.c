/* Runs under the game's unit in its place, and logs every call that the platform layer makes. The
 * value sent with SIGUSR1 turns the screen off or on; with SIGUSR2 it sets the backlight in
 * percent. Each frame is one flat colour, whose blue counts the times that the screen was turned
 * on. */
#include <signal.h>
#include <stdlib.h>
#include <systemd/sd-daemon.h>

#include "base/log.h"
#include "platform/backlight.h"
#include "platform/console.h"
#include "platform/display.h"
#include "platform/input_devices.h"

static struct display *display;
static struct input_devices *inputs;
static struct surface shadow;
static uint32_t colour = 0x408000;
static bool stale;

static void on_ready(void *data)
{
    (void)data;
    log_info("rig: ready %d", display_is_ready(display));
    if (!stale || !display_is_ready(display))
        return;
    stale = false;
    for (int i = 0; i < shadow.stride * shadow.size.height; i++)
        shadow.pixels[i] = colour;
    pixman_region32_t all;
    pixman_region32_init_rect(&all, 0, 0, (unsigned)shadow.size.width,
                              (unsigned)shadow.size.height);
    display_show(display, &shadow, &all);
    pixman_region32_fini(&all);
}

static void on_found(void *data, const struct panel_report *report, const char *name)
{
    log_info("rig: found %s, ready %d", name, display_is_ready(display));
    surface_finish(&shadow);
    struct error error;
    if (!surface_init(&shadow, report->pixels, &error))
        abort();
    input_devices_set_panel(inputs, &(struct panel){.pixels = report->pixels});
    stale = true;
    if (display_is_ready(display))
        on_ready(data);
}

static void on_missing(void *data, const char *reason)
{
    (void)data;
    log_info("rig: missing %s", reason);
    input_devices_set_panel(inputs, NULL);
}

static void on_input(void *data, const struct input *input)
{
    (void)data;
    if (input->kind == INPUT_KEY)
        log_info("rig: key %d", input->key);
    else if (input->kind == INPUT_DOWN)
        log_info("rig: down %d %d", input->at.x, input->at.y);
}

static void on_presence(void *data, bool present)
{
    (void)data;
    log_info("rig: presence %d", present);
}

static int on_order(sd_event_source *source, const struct signalfd_siginfo *order, void *data)
{
    (void)source;
    (void)data;
    if (order->ssi_signo == SIGUSR1) {
        display_set_power(display, order->ssi_int);
        colour += (uint32_t)order->ssi_int;
        stale = true;
    } else {
        backlight_set((float)order->ssi_int / 100);
    }
    log_info("rig: done, ready %d", display_is_ready(display));
    return 0;
}

int main(void)
{
    sigset_t orders;
    sigemptyset(&orders);
    sigaddset(&orders, SIGUSR1);
    sigaddset(&orders, SIGUSR2);
    sigprocmask(SIG_BLOCK, &orders, NULL);
    sd_event *loop;
    if (sd_event_default(&loop) < 0 || sd_event_set_watchdog(loop, true) < 0 ||
        sd_event_add_signal(loop, NULL, SIGUSR1, on_order, NULL) < 0 ||
        sd_event_add_signal(loop, NULL, SIGUSR2, on_order, NULL) < 0)
        return EXIT_FAILURE;

    console_take(true);
    struct error error;
    display = display_create(loop, &(struct display_listener){NULL, on_found, on_missing, on_ready},
                             (struct size){0}, &error);
    inputs =
        input_devices_create(loop, &(struct input_listener){NULL, on_input, on_presence}, &error);
    if (!display || !inputs) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    sd_notify(0, "READY=1");
    return sd_event_loop(loop);
}
