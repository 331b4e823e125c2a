#include "ui/app.h"

#include <stdlib.h>

#include "base/touch_axes.h"
#include "ui/attention.h"
#include "ui/keyboard.h"
#include "ui/navigator.h"
#include "ui/theme.h"

static const float finger_slack_mm = 4;
/* One finger, landing this soon after the first picture and held this long, opens the set-up. */
static const int64_t setup_window = 60 * SECOND;
static const int64_t setup_hold = 10 * SECOND;

static const int64_t waking_time = 500 * MILLISECOND;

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

    struct attention attention;
    bool screen_is_new;
    int64_t first_picture;
    int64_t woken;     /* when the fingers that are waking it landed, or LONG_AGO */
    int64_t went_home; /* the last time, for want of use */
};

struct app *app_create(struct fonts *fonts, const struct settings *settings, uint64_t seed,
                       const struct keeper *keeper, struct error *error)
{
    struct app *app = calloc(1, sizeof *app);
    if (app)
        context_init(&app->context, settings, seed);
    if (!app || !navigator_init(&app->navigator, &app->context)) {
        app_destroy(app);
        error_set(error, "no memory for the game");
        return NULL;
    }
    app->context.keeper = *keeper;
    app->page.fonts = fonts;
    app->page.fingers = &app->fingers;
    app->went_home = app->woken = LONG_AGO;
    return app;
}

void app_destroy(struct app *app)
{
    if (app)
        navigator_finish(&app->navigator);
    free(app);
}

static void forget_fingers(struct app *app)
{
    fingers_forget(&app->fingers);
    attention_forget(&app->attention);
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

static void catch_up(struct app *app)
{
    if (navigator_follow(&app->navigator, &app->context)) {
        fingers_expect_echo(&app->fingers);
        forget_fingers(app);
    }
}

static void act(struct app *app, struct press press)
{
    app->navigator.screen->act(app->navigator.state, &app->context, press);
}

/* For one of the idle settings. */
static int64_t idle_at(const struct app *app, float minutes)
{
    if (minutes == 0 || app->navigator.screen->stays_up)
        return NEVER;
    return app->attention.last_use + round_int(minutes * 60) * SECOND;
}

static int64_t setup_opens_at(const struct app *app)
{
    bool held = app->attention.alone_since <= app->first_picture + setup_window;
    bool allowed = app->context.settings.setup_hold && app->navigator.screen != &setup_screen;
    return held && allowed ? app->attention.alone_since + setup_hold : NEVER;
}

static void follow_attention(struct app *app)
{
    struct context *context = &app->context;
    attention_advance(&app->attention, context->now);
    if (context->now >= setup_opens_at(app)) {
        context->before_setup = app->navigator.screen;
        context_go(context, &setup_screen);
    } else if (context->now >= idle_at(app, context->settings.idle_home) &&
               app->went_home < app->attention.last_use) {
        app->went_home = context->now;
        context_expect_new_guest(context);
        context_go(context, &home_screen);
    }
}

static void advance(struct app *app, int64_t now)
{
    /* An input is stamped when it happened, which may be before the last frame. */
    app->context.now = clock_later(app->context.now, now);
    /* Whoever has just switched a screen on wants to see it, however long the game has waited. */
    if (app->screen_is_new)
        app->attention = attention_start(app->context.now);
    app->screen_is_new = false;
    if (app->context.starting) {
        app->first_picture = now;
        catch_up(app);
    }
    /* Every proved landing comes first, since a screen compares their times. */
    struct press press;
    while (fingers_take_landing(&app->fingers, &app->page.spots, app->context.now, &press))
        act(app, press);
    follow_attention(app);
    catch_up(app);
}

enum wakefulness app_wakefulness(const struct app *app)
{
    const struct context *context = &app->context;
    if (context->now >= idle_at(app, context->settings.idle_off))
        return ASLEEP;
    return context->now >= idle_at(app, context->settings.idle_dim) ? DIMMED : AWAKE;
}

const struct page *app_describe(struct app *app, int64_t now)
{
    advance(app, now);
    const struct settings *settings = &app->context.settings;
    struct page *page = &app->page;
    page->language = (enum language)settings->language;
    page->pixels_per_mm = app->context.panel.pixels_per_mm;
    page->now = app->context.now;
    page_begin(page, panel_view(&app->context.panel));
    page_box(page, page_bounds(page), 0, COLOUR_TABLE);
    app->navigator.screen->describe(app->navigator.state, &app->context, page);
    keyboard_describe(&app->keyboard, page);
    if (app->lacks_touch)
        overlay_no_touchscreen(page);
    overlay_hold(page, setup_opens_at(app));
    if (app->arrow_shown)
        overlay_arrow(page, app->arrow);
    overlay_veil(page, app_wakefulness(app));

    const int64_t times[] = {fingers_next_landing(&app->fingers),
                             attention_next_proof(&app->attention),
                             setup_opens_at(app),
                             idle_at(app, settings->idle_home),
                             idle_at(app, settings->idle_dim),
                             idle_at(app, settings->idle_off)};
    for (int i = 0; i < LENGTH(times); i++)
        page_wake_at(page, times[i]);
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
    const struct spot *control = keyboard_follow(&app->keyboard, &app->page, input->key);
    if (control)
        act(app, spot_press(control, input->time));
}

void app_input(struct app *app, const struct input *raw)
{
    struct input input = *raw;
    if (input.finger != FINGER_POINTER)
        input.at = touch_axes_fix(&app->context.settings, app->context.panel.pixels, input.at);
    /* A tap must meet the controls as the last tap left them, even if no frame came between. */
    if (app->context.starting || (input.kind != INPUT_MOVE && input.kind != INPUT_HOVER))
        app_describe(app, input.time);
    app->stale = true;

    bool awake = app_wakefulness(app) == AWAKE;
    struct point tap;
    bool tapped =
        attention_follow(&app->attention, &input, rect_of_size(app->context.panel.pixels), &tap);
    if (input.kind == INPUT_HOVER) {
        app->arrow_shown = true;
        app->arrow = input.at;
    } else if (tapped) {
        app->arrow_shown &= input.finger == FINGER_POINTER;
        app->keyboard.shown = false;
    }
    /* What wakes the screen presses nothing, and that may be a whole hand. */
    if (!awake)
        app->woken = input.time;
    bool waking = !awake || input.time < app->woken + waking_time;
    if (app->attention.count == 0)
        app->woken = LONG_AGO;
    if (waking) {
        fingers_forget(&app->fingers);
        return;
    }

    struct press press;
    if (input.kind == INPUT_KEY)
        take_key(app, &input);
    else if (fingers_follow(&app->fingers, &app->page.spots, &input, &press))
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
