#include "screens/app.h"

#include <stdlib.h>

#include "base/touch_axes.h"
#include "screens/await.h"
#include "screens/handedness.h"
#include "screens/idle.h"
#include "screens/players.h"
#include "screens/screens.h"
#include "screens/sounds.h"
#include "ui/board/feedback_view.h"
#include "ui/keyboard.h"
#include "ui/mute.h"
#include "ui/reach.h"
#include "ui/theme.h"

static const float finger_slack_mm = 4;

struct app {
    struct context context;
    struct page page;
    bool stale; /* something has happened since the last description */

    struct fingers fingers;
    struct keyboard keyboard;
    bool arrow_shown;
    struct point arrow;
    bool lacks_touch;
    bool has_speaker;

    struct idle idle;
    bool must_wake;
};

struct app *app_create(struct fonts *fonts, const struct app_config *config, struct error *error)
{
    struct app *app = calloc(1, sizeof *app);
    struct navigator *navigator = app ? navigator_create(all_screens) : NULL;
    if (!navigator) {
        free(app);
        error_set(error, "no memory for the game");
        return NULL;
    }
    app->context = (struct context){.random = random_from_seed(config->seed),
                                    .now = LONG_AGO,
                                    .starting = true,
                                    .players.guest = progress_start(),
                                    .school = {config->environment, .saved = config->saved},
                                    .navigator = navigator};
    app->context.players.guest.taught =
        config->settings.start != START_HOME && config->settings.start != START_JOURNEY;
    context_take_settings(&app->context, config->settings);
    if (!school_start(&app->context.school, error)) {
        app_destroy(app);
        return NULL;
    }
    app->page.fonts = fonts;
    app->page.fingers = &app->fingers;
    return app;
}

void app_destroy(struct app *app)
{
    if (!app)
        return;
    school_finish(&app->context.school);
    navigator_destroy(app->context.navigator);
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
    app_wake(app); /* Whoever has just switched a screen on wants to see it. */
}

void app_wake(struct app *app)
{
    app->must_wake = app->stale = true;
}

void app_set_has_touch(struct app *app, bool has_touch)
{
    app->lacks_touch = !has_touch;
    app->stale = true;
}

void app_set_has_speaker(struct app *app, bool has_speaker)
{
    app->stale |= app->has_speaker != has_speaker;
    app->has_speaker = has_speaker;
}

struct cues *app_cues(struct app *app)
{
    return &app->context.cues;
}

/* Lets the screens do what has fallen due. Returns true when that changes the screen. */
static bool catch_up(struct app *app)
{
    if (!navigator_follow(&app->context))
        return false;
    fingers_expect_echo(&app->fingers);
    forget_fingers(app);
    return true;
}

static const struct screen *top(const struct app *app)
{
    return navigator_top(&app->context);
}

static void *top_state(const struct app *app)
{
    return navigator_state(&app->context, top(app));
}

static void act(struct app *app, struct action action)
{
    /* A screen that waits for a job shows no control but the one that gives up. */
    if (app->context.awaited.job) {
        await_give_up(&app->context);
    } else if (action.verb == VERB_MUTE) {
        app->context.is_muted = !app->context.is_muted;
        sounds_ask(&app->context, CUE_MERGE, NO_SEAT);
    } else {
        top(app)->act(top_state(app), &app->context, action);
    }
}

static void open_first_screen(struct context *context)
{
    const struct settings *settings = &context->settings;
    navigator_push(context, &home_screen);
    if (settings->place == PLACE_ASK)
        navigator_push(context, &welcome_screen);
    else if (settings->start == START_SOLO && players_may_be_guests(context))
        practice_open(context);
    else if (settings->start == START_JOURNEY && players_may_be_guests(context))
        journey_open(context);
    else if (settings->start == START_CLASS)
        class_open(context);
    else if (settings->start == START_TABLE)
        table_open(context, (enum table_game)settings->table_game,
                   (struct seating){settings->seats});
    context->starting = false;
    navigator_follow(context);
}

static void advance(struct app *app, int64_t now)
{
    /* An input is stamped when it happened, which may be before the last frame. */
    app->context.now = clock_later(app->context.now, now);
    if (app->context.starting) {
        app->idle = idle_start(app->context.now);
        open_first_screen(&app->context);
    }
    if (app->must_wake)
        app->idle.attention = attention_start(app->context.now);
    app->must_wake = false;
    /* Every finger that has landed acts before the screen advances, which compares their times. */
    struct action action;
    while (fingers_take_landing(&app->fingers, &app->page.hit_targets, app->context.now, &action))
        act(app, action);
    /* A screen that has just come back may be past its idle time already. */
    do
        idle_advance(&app->idle, &app->context);
    while (catch_up(app));
}

enum wakefulness app_wakefulness(const struct app *app)
{
    return idle_wakefulness(&app->idle, &app->context);
}

static void describe_screen(struct app *app, struct page *page)
{
    struct context *context = &app->context;
    bool alone = top(app)->for_one_player && !table_has_all_sides(context);
    page->left_handed = alone ? handedness_is_left(context) : context->settings.left_handed;
    struct view whole = alone ? reach_enter(page) : page->view;
    top(app)->describe(top_state(app), context, page);
    page->front_count = 0; /* The overlays cover even a dragged card. */
    overlay_still_there(page, idle_warning(&app->idle, context));
    reach_leave(page, whole,
                words_with_target(page, STRING_MAKE_TARGET, context_rules(context)).text);
}

const struct page *app_describe(struct app *app, int64_t now)
{
    advance(app, now);
    struct page *page = &app->page;
    page->language = context_language(&app->context);
    page->pixels_per_mm = app->context.panel.pixels_per_mm;
    page->is_home = context_is_home(&app->context);
    page->speaker = !app->has_speaker || app->context.settings.volume == 0 ? SPEAKER_NONE
                    : app->context.is_muted                                ? SPEAKER_MUTED
                                                                           : SPEAKER_ON;
    page->now = app->context.now;
    page_begin(page, panel_view(&app->context.panel));
    page_box(page, page_bounds(page), 0, COLOUR_TABLE);
    if (!overlay_waiting(page, &app->context.awaited))
        describe_screen(app, page);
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
    app->lacks_touch = false; /* Whoever types has seen the notice, and needs no touch. */
    if (input->key == STROKE_PAGE_DOWN || input->key == STROKE_PAGE_UP) {
        if (top(app)->step)
            top(app)->step(top_state(app), &app->context, input->key == STROKE_PAGE_DOWN);
        return;
    }
    const struct hit_target *control = keyboard_follow(&app->keyboard, &app->page, input->key);
    if (control)
        act(app, hit_target_action(control, input->time));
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

    struct action action;
    if (input.kind == INPUT_KEY)
        take_key(app, &input);
    else if (fingers_follow(&app->fingers, &app->page.hit_targets, &input, &action))
        act(app, action);
    else if (tapped && top(app)->tap)
        top(app)->tap(top_state(app), &app->context, tap);
    else
        return;
    catch_up(app);
}

bool app_deal(struct app *app, const struct hand *hand, int64_t now, struct error *error)
{
    advance(app, now);
    app->stale = true;
    int cards = top(app)->hand_size ? top(app)->hand_size(top_state(app), hand->count)
                                    : context_rules(&app->context)->cards;
    if (hand->count != cards)
        return error_set(error, "a hand has %d cards, not %d", cards, hand->count);
    if (!top(app)->deal)
        return error_set(error, "the %s screen has no board to deal on; try --set start=solo",
                         top(app)->name);
    top(app)->deal(top_state(app), &app->context, hand);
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
        if (!await_collect(&app->context))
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
    return top(app)->name;
}

const struct panel *app_panel(const struct app *app)
{
    return &app->context.panel;
}

const struct settings *app_settings(const struct app *app)
{
    return &app->context.settings;
}
