/* The whole game behind one door: inputs and the time go in, a description comes out. The same
 * seed, settings, records, panel and inputs always give the same description. */
#pragma once

#include "screens/context.h"
#include "screens/overlays.h"

struct app;

struct app_config {
    struct settings settings;
    struct kept_settings kept; /* which are already in those */
    uint64_t seed;
    struct environment environment;
};

/* The fonts must outlive the app. It needs a screen before it is described or takes input. */
struct app *app_create(struct fonts *fonts, const struct app_config *config, struct error *error);
void app_destroy(struct app *app);

/* May come at any time: play goes on, and fingers that are down are forgotten. */
void app_set_screen(struct app *app, const struct panel_report *report);
/* Whether there is anything to tap with, which it assumes until told. */
void app_set_has_touch(struct app *app, bool has_touch);
void app_input(struct app *app, const struct input *raw);
/* Puts a hand on every board. False when the rules or the screen have no place for it. */
bool app_deal(struct app *app, const struct hand *hand, int64_t now, struct error *error);

/* Where its disk work is done. Whenever that has something to collect, call app_collect, which says
 * whether there was anything. */
struct worker *app_worker(const struct app *app);
bool app_collect(struct app *app, int64_t now);

/* The screen as it is at `now`, good until the next call on the app. */
const struct page *app_describe(struct app *app, int64_t now);
/* For a caller that did not draw the latest description. */
void app_make_stale(struct app *app);
/* When it is next worth describing: a time gone by if it is stale, NEVER at rest. */
int64_t app_next_change(const struct app *app);

/* Each as of the latest description. The set-up page can change the panel's turn. */
const char *app_screen_name(const struct app *app);
enum wakefulness app_wakefulness(const struct app *app);
const struct panel *app_panel(const struct app *app);
const struct settings *app_settings(const struct app *app);
