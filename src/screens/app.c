#include "screens/app.h"

#include <stdlib.h>

#include "base/touch_axes.h"
#include "screens/errand.h"
#include "screens/idle.h"
#include "screens/navigator.h"
#include "screens/teacher/pin.h"
#include "ui/keyboard.h"
#include "ui/theme.h"

static const float finger_slack_mm = 4;

struct app {
    struct context context;
    struct navigator navigator;
    struct page page;
    bool stale; /* something has happened since the last description */

    struct fingers fingers;
    struct keyboard keyboard;
    bool arrow_shown;
    struct point arrow;
    bool lacks_touch;

    struct idle idle;
    bool screen_is_new;
};

struct app *app_create(struct fonts *fonts, const struct app_config *config, struct error *error)
{
    struct app *app = calloc(1, sizeof *app);
    if (app)
        context_init(&app->context, &config->settings, config->seed);
    if (!app || !navigator_init(&app->navigator, &app->context)) {
        app_destroy(app);
        error_set(error, "no memory for the game");
        return NULL;
    }
    struct context *context = &app->context;
    context->environment = config->environment;
    context->kept = config->kept;
    context->school.worker = worker_create(context->environment.state_folder, error);
    if (!context->school.worker) {
        app_destroy(app);
        return NULL;
    }
    errand_refresh_roster(context);
    pin_load(context);
    app->page.fonts = fonts;
    app->page.fingers = &app->fingers;
    return app;
}

void app_destroy(struct app *app)
{
    if (!app)
        return;
    worker_destroy(app->context.school.worker);
    roster_finish(&app->context.school.roster);
    navigator_finish(&app->navigator);
    free(app);
}

static void forget_fingers(struct app *app)
{
    fingers_forget(&app->fingers);
    attention_forget(&app->idle.attention);
}

void app_set_screen(struct app *app, const struct panel_report *report)
{
    app->context.report = *report;
    context_set_screen(&app->context, &app->context.settings);
    app->fingers.slack = round_int(finger_slack_mm * app->context.panel.pixels_per_mm);
    forget_fingers(app);
    app->arrow_shown = false;
    app->screen_is_new = true;
    app->stale = true;
}

void app_set_has_touch(struct app *app, bool has_touch)
{
    app->lacks_touch = !has_touch;
    app->stale = true;
}

/* True when that changes the screen. */
static bool catch_up(struct app *app)
{
    if (!navigator_follow(&app->navigator, &app->context))
        return false;
    fingers_expect_echo(&app->fingers);
    forget_fingers(app);
    return true;
}

static void act(struct app *app, struct press press)
{
    if (!app->context.awaited.task)
        app->navigator.screen->act(app->navigator.state, &app->context, press);
}

static void advance(struct app *app, int64_t now)
{
    /* An input is stamped when it happened, which may be before the last frame. */
    app->context.now = clock_later(app->context.now, now);
    if (app->context.starting) {
        app->idle = idle_start(app->context.now);
        catch_up(app);
    }
    /* Whoever has just switched a screen on wants to see it, however long the game has waited. */
    if (app->screen_is_new)
        app->idle.attention = attention_start(app->context.now);
    app->screen_is_new = false;
    /* Every proved landing comes first, since a screen compares their times. */
    struct press press;
    while (fingers_take_landing(&app->fingers, &app->page.hit_targets, app->context.now, &press))
        act(app, press);
    /* A screen that has just come back may be past its idle time already. */
    do
        idle_advance(&app->idle, &app->context);
    while (catch_up(app));
}

enum wakefulness app_wakefulness(const struct app *app)
{
    return idle_wakefulness(&app->idle, &app->context);
}

const struct page *app_describe(struct app *app, int64_t now)
{
    advance(app, now);
    struct page *page = &app->page;
    page->language = (enum language)app->context.settings.language;
    page->pixels_per_mm = app->context.panel.pixels_per_mm;
    page->now = app->context.now;
    page_begin(page, panel_view(&app->context.panel));
    page_box(page, page_bounds(page), 0, COLOUR_TABLE);
    if (!overlay_waiting(page, &app->context.awaited))
        app->navigator.screen->describe(app->navigator.state, &app->context, page);
    keyboard_describe(&app->keyboard, page);
    if (app->lacks_touch)
        overlay_no_touchscreen(page);
    idle_describe(&app->idle, &app->context, page);
    if (app->arrow_shown)
        overlay_arrow(page, app->arrow);
    overlay_veil(page, app_wakefulness(app));
    page_wake_at(page, fingers_next_landing(&app->fingers));
    app->stale = false;
    return page;
}

static void take_key(struct app *app, const struct input *input)
{
    app->lacks_touch = false; /* whoever types has seen the notice, and can do without */
    if (input->key == STROKE_PAGE_DOWN || input->key == STROKE_PAGE_UP) {
        if (app->navigator.screen->step)
            app->navigator.screen->step(app->navigator.state, &app->context,
                                        input->key == STROKE_PAGE_DOWN);
        return;
    }
    const struct hit_target *control = keyboard_follow(&app->keyboard, &app->page, input->key);
    if (control)
        act(app, hit_target_press(control, input->time));
}

/* A tap must meet the controls as the last tap left them, even if no frame came between. */
static void update_controls(struct app *app, int64_t now)
{
    if (app_next_change(app) <= clock_later(app->context.now, now))
        app_describe(app, now);
    else
        advance(app, now);
}

void app_input(struct app *app, const struct input *raw)
{
    struct input input = *raw;
    if (input.finger != FINGER_POINTER)
        input.at = touch_axes_fix(&app->context.settings, app->context.panel.pixels, input.at);
    if (app->context.starting || (input.kind != INPUT_MOVE && input.kind != INPUT_HOVER))
        update_controls(app, input.time);
    app->stale = true;

    enum wakefulness before = app_wakefulness(app);
    struct point tap;
    bool tapped = attention_follow(&app->idle.attention, &input,
                                   rect_of_size(app->context.panel.pixels), &tap);
    if (input.kind == INPUT_HOVER) {
        app->arrow_shown = true;
        app->arrow = input.at;
    } else if (tapped) {
        app->arrow_shown &= input.finger == FINGER_POINTER;
        app->keyboard.shown = false;
    }
    if (idle_swallows(&app->idle, before, input.time)) {
        fingers_forget(&app->fingers);
        return;
    }

    struct press press;
    if (input.kind == INPUT_KEY)
        take_key(app, &input);
    else if (fingers_follow(&app->fingers, &app->page.hit_targets, &input, &press))
        act(app, press);
    else if (tapped && app->navigator.screen->tap)
        app->navigator.screen->tap(app->navigator.state, &app->context, tap);
    else
        return;
    catch_up(app);
}

bool app_deal(struct app *app, const struct hand *hand, int64_t now, struct error *error)
{
    advance(app, now);
    app->stale = true;
    int cards = app->navigator.screen->hand_size
                    ? app->navigator.screen->hand_size(app->navigator.state)
                    : app->context.rules.cards;
    if (hand->count != cards)
        return error_set(error, "a hand has %d cards, not %d", cards, hand->count);
    if (!app->navigator.screen->deal)
        return error_set(error, "the %s screen has no board to deal on; try --set start=solo",
                         app->navigator.screen->name);
    app->navigator.screen->deal(app->navigator.state, &app->context, hand);
    return true;
}

struct worker *app_worker(const struct app *app)
{
    return app->context.school.worker;
}

bool app_collect(struct app *app, int64_t now)
{
    bool collected = false;
    while (worker_is_busy(app_worker(app))) {
        /* What has fallen due comes first, since it may leave the screen that is waiting. */
        if (!app->context.starting)
            advance(app, now);
        if (!errand_collect(&app->context, app->navigator.state))
            break;
        if (!app->context.starting)
            catch_up(app);
        collected = app->stale = true;
    }
    return collected;
}

void app_make_stale(struct app *app)
{
    app->stale = true;
}

int64_t app_next_change(const struct app *app)
{
    return app->stale ? LONG_AGO : app->page.next_change;
}

const char *app_screen_name(const struct app *app)
{
    return app->navigator.screen->name;
}

const struct panel *app_panel(const struct app *app)
{
    return &app->context.panel;
}

const struct settings *app_settings(const struct app *app)
{
    return &app->context.settings;
}
