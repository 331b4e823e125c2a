/* The whole game behind one door: inputs and the time go in, a description comes out. The same
 * seed, settings, panel and inputs always give the same description. */
#pragma once

#include "base/panel.h"
#include "game/cards.h"
#include "ui/page.h"

struct app;

/* The fonts must outlive the app. It needs a panel before any other call. */
struct app *app_create(struct fonts *fonts, const struct settings *settings, uint64_t seed,
                       struct error *error);
void app_destroy(struct app *app);

/* May come at any time: play goes on, and fingers that are down are forgotten. */
void app_set_panel(struct app *app, const struct panel *panel);
void app_input(struct app *app, const struct input *input);
/* Puts a hand on every board. False when the rules or the screen have no place for it. */
bool app_deal(struct app *app, const struct hand *hand, int64_t now, struct error *error);

/* The screen as it is at `now`, good until the next call on the app. */
const struct page *app_describe(struct app *app, int64_t now);
/* When it is next worth describing: a time gone by if it is stale, NEVER at rest. */
int64_t app_next_change(const struct app *app);
const char *app_screen_name(const struct app *app);
