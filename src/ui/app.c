#include "ui/app.h"

#include <stdlib.h>
#include <string.h>

#include "ui/keyboard.h"
#include "ui/screen.h"
#include "ui/symbols.h"
#include "ui/theme.h"

static const float finger_slack_mm = 4;

const struct screen *const all_screens[] = {
    &home_screen,          &solo_screen,       &ways_screen,  &sprint_screen,
    &summary_screen,       &lobby_screen,      &table_screen, &class_screen,
    &class_options_screen, &class_pick_screen, NULL};

struct app {
    struct context context;
    struct fingers fingers;
    struct keyboard keyboard;
    bool arrow_shown;
    struct point arrow;
    bool stale; /* something has happened since the last description */
    struct page page;
    const struct screen *screen;
    void *state; /* of that screen */
    void *states[LENGTH(all_screens)];
};

static void follow_navigation(struct app *app)
{
    if (!app->context.next)
        return;
    app->screen = app->context.next;
    app->context.next = NULL;
    for (int i = 0; all_screens[i]; i++) {
        if (all_screens[i] == app->screen)
            app->state = app->states[i];
    }
    fingers_forget(&app->fingers);
    if (app->context.resuming)
        return;
    memset(app->state, 0, app->screen->state_size);
    if (app->screen->enter)
        app->screen->enter(app->state, &app->context);
    app->context.starting = false;
}

struct app *app_create(struct fonts *fonts, const struct settings *settings, uint64_t seed,
                       struct error *error)
{
    static const struct screen *const first_screens[] = {[START_HOME] = &home_screen,
                                                         [START_SOLO] = &solo_screen,
                                                         [START_TABLE] = &table_screen,
                                                         [START_CLASS] = &class_screen};
    struct app *app = calloc(1, sizeof *app);
    bool allocated = app != NULL;
    for (int i = 0; allocated && all_screens[i]; i++) {
        app->states[i] = calloc(1, all_screens[i]->state_size + 1);
        allocated = app->states[i] != NULL;
    }
    if (!allocated) {
        app_destroy(app);
        error_set(error, "no memory for the game");
        return NULL;
    }
    app->page.fonts = fonts;
    app->page.fingers = &app->fingers;
    context_init(&app->context, settings, seed);
    context_go(&app->context, first_screens[settings->start]);
    return app;
}

void app_destroy(struct app *app)
{
    for (int i = 0; app && all_screens[i]; i++)
        free(app->states[i]);
    free(app);
}

void app_set_panel(struct app *app, const struct panel *panel)
{
    app->context.panel = *panel;
    app->fingers.slack = round_int(finger_slack_mm * panel->pixels_per_mm);
    fingers_forget(&app->fingers);
    app->arrow_shown = false;
    app->stale = true;
}

static void describe_arrow(struct page *page, struct point on_panel)
{
    struct point tip = view_upright_point(page->view, on_panel);
    int size = max_int(24, min_int(page_bounds(page).width, page_bounds(page).height) / 18);
    /* The drawing has its tip 14% of the way along its top edge. */
    struct point baseline = {tip.x - size * 14 / 100, tip.y + size * 85 / 100};
    page_text_at(page, baseline, SYMBOL_ARROW_EDGE, size, COLOUR_INK);
    page_text_at(page, baseline, SYMBOL_ARROW, size, COLOUR_PAPER);
}

static void catch_up(struct app *app)
{
    do {
        follow_navigation(app);
        if (app->screen->advance)
            app->screen->advance(app->state, &app->context);
    } while (app->context.next);
}

static void advance(struct app *app, int64_t now)
{
    /* An input is stamped when it happened, which may be before the last frame. */
    app->context.now = clock_later(app->context.now, now);
    /* Every proved landing comes first, since a screen compares their times. */
    struct press press;
    while (fingers_take_landing(&app->fingers, &app->page.spots, app->context.now, &press))
        app->screen->act(app->state, &app->context, press);
    catch_up(app);
}

static void act(struct app *app, struct press press)
{
    app->screen->act(app->state, &app->context, press);
    catch_up(app);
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
    app->screen->describe(app->state, &app->context, page);
    keyboard_describe(&app->keyboard, page);
    if (app->arrow_shown)
        describe_arrow(page, app->arrow);
    page_wake_at(page, fingers_next_landing(&app->fingers));
    app->stale = false;
    return page;
}

static void take_key(struct app *app, const struct input *input)
{
    if (input->key == STROKE_PAGE_DOWN || input->key == STROKE_PAGE_UP) {
        if (app->screen->step)
            app->screen->step(app->state, &app->context, input->key == STROKE_PAGE_DOWN);
        return;
    }
    const struct spot *control = keyboard_follow(&app->keyboard, &app->page, input->key);
    if (control)
        act(app, spot_press(control, input->time));
}

void app_input(struct app *app, const struct input *input)
{
    if (input->kind == INPUT_HOVER) {
        app->arrow_shown = true;
        app->arrow = input->at;
    } else if (input->kind == INPUT_DOWN) {
        app->arrow_shown &= input->finger == FINGER_POINTER;
        app->keyboard.shown = false;
    }

    /* A tap must meet the controls as the last tap left them, even if no frame came between. */
    if (input->kind != INPUT_MOVE && input->kind != INPUT_HOVER)
        app_describe(app, input->time);
    struct press press;
    if (input->kind == INPUT_KEY)
        take_key(app, input);
    else if (fingers_follow(&app->fingers, &app->page.spots, input, &press))
        act(app, press);
    app->stale = true;
}

bool app_deal(struct app *app, const struct hand *hand, int64_t now, struct error *error)
{
    advance(app, now);
    app->stale = true;
    if (hand->count != app->context.rules.cards)
        return error_set(error, "a hand has %d cards, not %d", app->context.rules.cards,
                         hand->count);
    if (!app->screen->deal)
        return error_set(error, "the %s screen has no board to deal on; try --set start=solo",
                         app->screen->name);
    app->screen->deal(app->state, &app->context, hand);
    return true;
}

int64_t app_next_change(const struct app *app)
{
    return app->stale ? LONG_AGO : app->page.next_change;
}

const char *app_screen_name(const struct app *app)
{
    return app->screen->name;
}
